// Keeps one history entry for each screen above the menu, so that Back closes one screen.
"use strict";

/** Returns `locate`, for the game to say how deep it is and what the address should end with. */
function makeHistory(send) {
  let depth = history.state?.depth ?? 0; // of the entry that the browser is on
  let wanted = { depth, fragment: location.hash };
  let isTravelling = false;

  function follow() {
    if (isTravelling) return;
    const address = location.pathname + location.search;
    try {
      if (wanted.depth < depth) {
        isTravelling = true;
        history.go(wanted.depth - depth);
        return;
      }
      const fragment = wanted.depth === depth ? wanted.fragment : "";
      if (!history.state || location.hash !== fragment) history.replaceState({ depth }, "", address + fragment);
      while (depth < wanted.depth) history.pushState({ depth: ++depth }, "", address + wanted.fragment);
    } catch {
      // A sandboxed frame may refuse. Back then leaves the page, and the game is saved.
    }
  }

  addEventListener("popstate", ({ state }) => {
    const [before, wasOurs] = [depth, isTravelling];
    isTravelling = false;
    if (!state) {
      // A link was opened in this tab, which made an entry of its own.
      history.replaceState({ depth: ++depth }, "");
      send("address", 0, 0, location.href);
      return;
    }
    depth = state.depth;
    if (depth < before && !wasOurs) send("back");
    else follow();
  });

  return (/** @type {number} */ newDepth, /** @type {string} */ fragment) => {
    wanted = { depth: newDepth, fragment };
    follow();
  };
}
