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
  const address = (part) => new URL(parts[part].url, location.href).href;
  const fetched = ["wasm", "stdlib", "wheel", "game", "bytecode", "lock"].filter((part) => parts[part]);
  const total = fetched.reduce((sum, part) => sum + parts[part].size, 0);
  let arrived = 0;

  async function download(part) {
    const reply = await fetch(address(part)).catch((error) => ({ status: error.message }));
    if (!reply.ok) throw new Error(`Could not load ${parts[part].url} (${reply.status})`);
    let size = 0;
    const counted = reply.body.pipeThrough(new TransformStream({
      transform(chunk, out) {
        size += chunk.length;
        arrived += chunk.length;
        byId("progress").value = 0.85 * arrived / total;
        if (arrived === total) byId("status").textContent = words().starting;
        out.enqueue(chunk);
      },
      flush() {
        if (size !== parts[part].size) throw new Error(`${parts[part].url} is not the expected size`);
      },
    }));
    const packed = /\.bin($|\?)/.test(parts[part].url);
    const body = packed ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
    // Typed here, since streaming compilation insists on it and not every host knows .wasm.
    return new Response(body, { headers: { "Content-Type": "application/wasm" } });
  }

  // For our own archives, whose sizes are in their entries' headers. Python's zipfile is slower.
  function unzip(buffer, folder) {
    const view = new DataView(buffer);
    const files = [];
    for (let at = 0; view.getUint32(at, true) === 0x04034b50;) {
      const [deflated, size] = [view.getUint16(at + 8, true), view.getUint32(at + 18, true)];
      const name = new Uint8Array(buffer, at + 30, view.getUint16(at + 26, true));
      const start = at + 30 + name.length + view.getUint16(at + 28, true);
      const path = `${folder}/${new TextDecoder().decode(name)}`;
      const stored = buffer.slice(start, at = start + size);
      if (path.endsWith("/")) continue;
      const data = deflated
        ? new Response(new Response(stored).body.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer()
        : Promise.resolve(stored);
      files.push(data.then((whole) => [path, new Uint8Array(whole)]));
    }
    return Promise.all(files);
  }

  async function start() {
    const replies = Object.fromEntries(fetched.map((part) => [part, download(part)]));
    // Pyodide only logs a failed download and then waits for ever, so watch them all from here.
    const bytes = Object.fromEntries(fetched.map((part) =>
      [part, replies[part].then((reply) => reply.clone().arrayBuffer())]));
    const pageFetch = window.fetch;
    window.fetch = (url, options) =>
      replies[fetched.find((part) => address(part) === String(url))] ?? pageFetch(url, options);
    const folders = { wheel: "/lib/python3.13/site-packages", game: "/app", bytecode: "/app" };
    const [pyodide, files] = await Promise.all([
      Promise.all([import(address("loader")), import(address("script"))]).then(([{ loadPyodide }]) =>
        loadPyodide({
          indexURL: new URL(".", address("loader")).href,
          stdLibURL: address("stdlib"),
          env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" },
        })),
      Promise.all(fetched.map(async (part) => {
        const buffer = await bytes[part];
        return folders[part] ? unzip(buffer, folders[part]) : [];
      })),
    ]);
    window.fetch = pageFetch;
    byId("progress").value = 0.93;
    pyodide.canvas.setCanvas2D(byId("canvas"));
    // This is what loadPackage does, without the third of the standard library that it imports.
    for (const [path, data] of files.flat()) {
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, data, { canOwn: true });
    }
    for (const [path] of files.flat()) {
      if (path.endsWith(".so")) await pyodide._api.loadDynlib(path, false);
    }
    return pyodide;
  }

  try {
    byId("status").textContent = words().loading;
    if (!window.WebAssembly) throw new Error("This browser has no WebAssembly, which the game needs.");
    const pyodide = await start();
    bridge.readFile = (path) => pyodide.FS.readFile(path);
    pyodide.registerJsModule("twentynine_page", bridge);
    // pygbag puts the app under assets/. The page owns the event loop, so main() is awaited.
    const playing = pyodide.runPythonAsync(`
import gc, sys
sys.path.insert(0, "/app/assets")
gc.disable()
from main import main
gc.freeze()  # what lives for ever need not be looked through in the middle of a frame
gc.enable()
await main()
`);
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
