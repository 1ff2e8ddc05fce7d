// Text and files in and out of the page. Browsers allow these only within a tap's own handler.
"use strict";

const DOWNLOAD_MS = 60_000; // for the browser to have taken the file

/** @param {(text: string) => void} offerText shows text for the player to copy by hand */
function makeSharing(offerText) {
  async function copied(text) {
    try {
      await navigator.clipboard.writeText(text);
      return "copied";
    } catch {
      offerText(text);
      return "shown";
    }
  }

  /** @param {Uint8Array<ArrayBuffer>} png */
  const asFiles = (png) => [new File([png], "twenty-nine.png", { type: "image/png" })];

  async function shared(text, png) {
    try {
      await navigator.share(png.length ? { text, files: asFiles(png) } : { text });
      return "shared";
    } catch (error) {
      return error instanceof Error && error.name === "AbortError" ? "cancelled" : copied(text);
    }
  }

  // A Python function is only lent for the call, so a copy is held until there is an answer.
  function report(answer, done) {
    const held = done.copy();
    answer.then((result) => result && held(result)).finally(() => held.destroy());
  }

  return {
    hasShareSheet: () => "share" in navigator,
    copy: (text, done) => report(copied(text), done),
    sharesPictures: () => Boolean(navigator.canShare?.({ files: asFiles(new Uint8Array(1)) })),
    share: (text, png, done) => report(shared(text, png), done),
    openTab: (address) => void window.open(address, "_blank", "noopener"),
    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    },
    chooseFile(limit, done) {
      const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
      document.body.append(input); // Safari forgets one that is not in the page
      report(new Promise((resolve) => {
        input.oncancel = () => resolve(null);
        input.onchange = () => {
          const unreadable = () => new ArrayBuffer(0);
          resolve(input.files?.[0]?.slice(0, limit).arrayBuffer().catch(unreadable));
        };
        input.click();
      }).finally(() => input.remove()), done);
    },
  };
}
