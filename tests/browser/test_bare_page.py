"""All that our page adds is optional. This runs the packed game with none of it."""

import shutil

from game.web.packing import pack
from game.web.runtime import find_runtime
from tests.browser.conftest import RUNTIME
from tests.browser.questions import native_answers
from tests.serving import UsualHost, serving

PAGE = """<!doctype html><body style="margin:0"><canvas id="canvas"></canvas><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ indexURL: "./" });
pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
await pyodide.loadPackage("./WHEEL");
window.pyodide = pyodide;
const game = await (await fetch("{{cookiecutter.archive}}.apk")).arrayBuffer();
pyodide.unpackArchive(game, "zip", { extractDir: "/app" });
await pyodide.runPythonAsync("import sys; sys.path.append('/app/assets'); import main; await main.main()");
</script>"""
ASK = """(question) => pyodide.runPython(`
from game.bots import runner, thinking
thinking.finish(runner.ask(bytes.fromhex("${question}"))).hex()`)"""


def test_the_game_runs_on_a_bare_page_by_pygames_own_events(new_tab, tmp_path):
    runtime = find_runtime(compiled_only=RUNTIME == "compiled")
    (tmp_path / "bare.tmpl").write_text(PAGE.replace("WHEEL", next(runtime.glob("*.whl")).name))
    site = shutil.copytree(runtime, pack(tmp_path, tmp_path / "bare.tmpl"), dirs_exist_ok=True)
    with serving(site, UsualHost) as address:
        tab = new_tab().open(address + "?level=expert&seed=7&speed=instant").press("play")
        for _ in range(3):
            tab.move()
        assert tab.screen == "table" and 0 < len(tab.state["hand"]) <= 8
        assert tab.page.evaluate("localStorage['twentynine.match']")
        for question, answer in native_answers().items():
            assert tab.page.evaluate(ASK, question) == answer
