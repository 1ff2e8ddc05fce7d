// Real elements laid over the canvas, for keyboards, screen readers and a phone's text input.
// Game text only ever goes in through textContent and value.
"use strict";

function makeReader(send) {
  const [holder, reading, live] = ["controls", "reading", "live"].map(byId);
  const elements = new Map();

  function paragraph(text) {
    return Object.assign(document.createElement("p"), { textContent: text });
  }

  function make(control) {
    const element = document.createElement(control.field ? "input" : "button");
    element.dataset.id = control.id;
    element.addEventListener("focus", () => send("focus", 0, 0, control.id));
    if (control.field) {
      Object.assign(element, { value: control.value, autocomplete: "off", spellcheck: false });
      element.enterKeyHint = "done";
      element.addEventListener("input", () => send("field", 0, 0, `${control.id}=${element.value}`));
    }
    return element;
  }

  function place(element, control) {
    const { x, y, w, h } = control;
    Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
    if (control.field) {
      element.setAttribute("aria-label", control.label);
      element.placeholder = control.label;
      element.style.fontSize = `${Math.max(16, h * 0.38)}px`; // iOS zooms in on anything smaller
      return;
    }
    if (element.textContent !== control.label) element.textContent = control.label;
    if (control.on === undefined) element.removeAttribute("aria-pressed");
    else element.setAttribute("aria-pressed", control.on);
  }

  function show(state) {
    document.documentElement.lang = state.language;
    const wanted = new Set(state.controls.map((control) => control.id));
    for (const [id, element] of elements) {
      if (!wanted.has(id)) {
        element.remove();
        elements.delete(id);
      }
    }
    state.controls.forEach((control, index) => {
      if (!elements.has(control.id)) elements.set(control.id, make(control));
      const element = elements.get(control.id);
      place(element, control);
      if (holder.children[index] !== element) holder.insertBefore(element, holder.children[index] ?? null);
    });
    elements.get(state.focus)?.focus({ preventScroll: true });
    if (state.text.join("") !== reading.textContent) reading.replaceChildren(...state.text.map(paragraph));
  }

  function correctField(id, text) {
    const field = elements.get(id);
    if (field) field.value = text;
  }

  function announce(text) {
    live.append(paragraph(text));
    while (live.childElementCount > 12) live.firstChild?.remove();
  }

  return { show, correctField, announce, forget: () => live.replaceChildren() };
}
