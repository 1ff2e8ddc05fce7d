// Check the browser, download what the start needs, and hand over to boot.js.
// The scripts in this folder are written into the page, so that they can report any other that
// fails. They keep to ES2017, so that a browser too old for the game can still be told so.
"use strict";

/** What the browser lacks, if anything. */
function missingFeature() {
  // An empty module with one exception tag, which Pyodide's build needs.
  const withExceptions = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 13, 3, 1, 0, 0];
  const withSimd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0]; // which pygame's needs
  if (typeof WebAssembly === "undefined") return "WebAssembly";
  if (!WebAssembly.validate(new Uint8Array(withExceptions))) return "WebAssembly exceptions";
  if (!WebAssembly.validate(new Uint8Array(withSimd))) return "WebAssembly SIMD";
  if (typeof DecompressionStream === "undefined") return "DecompressionStream";
  return "inert" in HTMLElement.prototype ? "" : "inert attribute";
}

/** @param {Download} download */
async function runScript(download) {
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(await download.bytes);
  document.body.append(script);
}

async function startPage() {
  const missing = missingFeature();
  if (missing) {
    showFailure({ title: "outdated.title", text: "outdated", button: "retry" }, `This browser has no ${missing}.`);
    return;
  }
  const earlyMenu = new EarlyMenu();
  await earlyMenu.show().catch(console.warn);
  const downloads = startDownloads(PARTS.start);
  const all = Object.values(downloads);
  showLoading(all);

  let isUnloaded = false;
  Promise.all(all.map((download) => download.bytes)).catch((error) => {
    isUnloaded = true;
    showFailure({ title: "unloaded.title", text: "unloaded", button: "retry" }, error);
  });
  try {
    await Promise.all(all.filter((download) => download.file.lastLine).map(runScript));
    await boot(downloads, earlyMenu);
  } catch (error) {
    if (!isUnloaded) showCrash(error);
  }
}
