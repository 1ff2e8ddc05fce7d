// Fetch the runtime with a progress bar, start the game, and show whatever goes wrong.
"use strict";

(async () => {
  const WORDS = {
    en: ["Loading…", "Shuffling…", "Something went wrong", "Your match is saved. Reload to carry on. These details will help in a bug report.", "Copy", "Reload", "Copy this text", "Close", "The game could not be loaded. Check your connection, then reload."],
    bn: ["লোড হচ্ছে…", "তাস ভাঁজা হচ্ছে…", "কিছু একটা গোলমাল হয়েছে", "আপনার খেলা সেভ করা আছে। চালিয়ে যেতে রিলোড করুন। সমস্যা জানাতে নিচের তথ্য কাজে লাগবে।", "কপি", "রিলোড", "এই লেখাটি কপি করুন", "বন্ধ", "খেলাটি লোড করা যায়নি। সংযোগ দেখে রিলোড করুন।"],
    hi: ["लोड हो रहा है…", "पत्ते फेंटे जा रहे हैं…", "कुछ गड़बड़ हो गई", "आपका खेल सेव है। आगे खेलने के लिए रीलोड करें। समस्या बताने में नीचे का ब्योरा काम आएगा।", "कॉपी", "रीलोड", "यह लिखा हुआ कॉपी करें", "बंद", "खेल लोड नहीं हो सका। कनेक्शन जाँचकर रीलोड करें।"],
  };
  const byId = (id) => document.getElementById(id);
  const language = () => window.twentynine?.language ?? navigator.language.slice(0, 2);
  function words() {
    const [loading, starting, failed, saved, copy, reload, copyThis, close, unloaded] = WORDS[language()] ?? WORDS.en;
    return { loading, starting, failed, saved, copy, reload, copyThis, close, unloaded };
  }

  function notice(title, text, details, closeLabel, close) {
    byId("notice-title").textContent = title;
    byId("notice-text").textContent = text;
    byId("notice-details").value = details;
    byId("notice-copy").textContent = words().copy;
    byId("notice-copy").onclick = () => {
      byId("notice-details").select();
      document.execCommand("copy"); // works where the clipboard API is refused
    };
    byId("notice-close").textContent = closeLabel;
    byId("notice-close").onclick = close;
    byId("notice").hidden = false;
    byId("notice-copy").focus();
  }

  const bridge = makeBridge((text) =>
    notice(words().copyThis, "", text, words().close, () => { byId("notice").hidden = true; }));

  function fail(error) {
    console.error(error);
    const details = [bridge.record(), error?.message ?? error].filter(Boolean).join("\n");
    const text = window.twentynine ? words().saved : words().unloaded;
    notice(words().failed, text, details, words().reload, () => location.reload());
    byId("loading").hidden = true;
    byId("table").inert = true;
    if (window.twentynine) window.twentynine = { ...window.twentynine, screen: "error", controls: [] };
  }

  // A fault inside WebAssembly ends the runtime without ever reaching Python.
  addEventListener("error", (event) => event.error?.pyodide_fatal_error && fail(event.error));
  addEventListener("unhandledrejection", (event) => event.reason?.pyodide_fatal_error && fail(event.reason));

  const parts = JSON.parse(byId("parts").textContent);
  const total = Object.values(parts).reduce((sum, part) => sum + part.size, 0);
  let arrived = 0;

  async function download(part) {
    const reply = await fetch(part.url).catch((error) => ({ status: error.message }));
    if (!reply.ok) throw new Error(`Could not load ${part.url} (${reply.status})`);
    const chunks = [];
    const reader = reply.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      arrived += read.value.length;
    }
    const blob = new Blob(chunks, { type: part.type });
    if (blob.size !== part.size) throw new Error(`${part.url} is not the expected size`);
    if (!part.gzipped) return blob;
    return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  }

  // Pyodide is handed whole files, since it only logs a failed download and then waits for ever.
  async function loadRuntime(files) {
    const address = async (part) => URL.createObjectURL(await files[part]);
    const addresses = ["loader", "script", "wasm", "stdlib"].map(address);
    const [loader, script, wasm, stdlib] = addresses;
    const [{ loadPyodide }] = await Promise.all([loader, script].map(async (url) => import(await url)));
    const pyodide = await loadPyodide({
      indexURL: `${await wasm}#`, // the file's name is added to this, and a blob ignores what follows #
      stdLibURL: await stdlib,
      lockFileContents: await (await files.lock).text(),
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" },
    });
    for (const url of await Promise.all(addresses)) URL.revokeObjectURL(url);
    return pyodide;
  }

  // A bare import would compile on the main thread, which Chrome refuses before version 115.
  // loadPackage needs tarfile and importlib.metadata: 50 KB more to fetch, and 110 ms more to start.
  function addLibrary({ FS }, path, bytes) {
    return new Promise((resolve, reject) => {
      const refuse = () => reject(new Error(`Could not link ${path}`));
      FS.createPreloadedFile(path, "", bytes, true, true, resolve, refuse);
    });
  }

  async function start() {
    const files = Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, download(part)]));
    const meter = setInterval(() => { byId("progress").value = arrived / total; }, 250);
    const [pyodide] = await Promise.all([loadRuntime(files), ...Object.values(files)]).finally(() => clearInterval(meter));
    const bytes = async (part) => new Uint8Array(await (await files[part]).arrayBuffer());
    const packages = "/lib/python3.13/site-packages";
    pyodide.canvas.setCanvas2D(byId("canvas"));
    pyodide.unpackArchive(await bytes("wheel"), "zip", { extractDir: packages });
    pyodide.FS.mkdir("/app");
    for (const part of Object.keys(files)) {
      if (part.endsWith(".so")) await addLibrary(pyodide, `${packages}/${part}`, await bytes(part));
      if (["game", "bytecode"].includes(part)) pyodide.FS.writeFile(`/app/${part}.zip`, await bytes(part));
    }
    pyodide.runPython(await (await files.launch).text());
    return pyodide;
  }

  try {
    byId("status").textContent = words().loading;
    if (!window.WebAssembly) throw new Error("This browser has no WebAssembly, which the game needs.");
    const pyodide = await start();
    bridge.readFile = (path) => pyodide.FS.readFile(path);
    pyodide.registerJsModule("twentynine_page", bridge);
    const playing = pyodide.runPythonAsync("await launch()"); // the page owns the event loop
    setTimeout(async () => {
      try {
        await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" }).then((r) => r.update());
      } catch {
        // Offline, in a sandboxed frame, or not a secure page: the game still plays.
      }
    }, 500);
    await playing;
  } catch (error) {
    fail(error);
  }
})();
