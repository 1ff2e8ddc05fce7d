// node precompile.mjs RUNTIME SCRIPT FOLDER: run the script in Pyodide, on the folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, script, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ indexURL: runtime, env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/folder", folder);
try {
  pyodide.runPython('import sys; sys.argv = ["", "/folder"]');
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exit(1);
}
