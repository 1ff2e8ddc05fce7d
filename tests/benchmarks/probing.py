"""A tab whose Python a benchmark can reach, and a player for it."""

import json
from statistics import quantiles

from tests.browser.tab import DESKTOP, PHONE, Tab

DENSE_PHONE = {**PHONE, "device_scale_factor": 3}
SLOWDOWN = 4  # about a cheap phone's

# Watches from inside, and changes nothing of what the game does.
PROBE = """
import json, sys, time
from game.table import scheduler as job
from game.ui import app
frames, jobs, in_gestures, in_jobs, in_moves = [], [], [], [], []
frame, take_input = app.App.frame, app.App._take_input
begin, work = job.Job.__init__, job.Job.work

def timed_input(self, now):
    started = time.perf_counter()
    take_input(self, now)
    in_gestures.append(time.perf_counter() - started)

def timed_frame(self, now):
    started = time.perf_counter() - sum(in_gestures) - sum(in_jobs)  # work between frames counts with the next
    moving, thinking = self.stage.motion.is_moving, self.scheduler.is_busy
    idle = frame(self, now)
    frames.append((now, time.perf_counter() - started, moving and self.stage.motion.is_moving, thinking, sum(in_jobs) - sum(in_moves)))
    in_gestures.clear()
    in_jobs.clear()
    in_moves.clear()
    return idle

def timed_begin(self, thinking, done):
    began = time.perf_counter()
    def finished(answer):
        jobs.append((thinking.__name__, time.perf_counter() - began))
        started = time.perf_counter()
        done(answer)
        in_moves.append(time.perf_counter() - started)  # making a move costs the same, whoever chose it
    begin(self, thinking, finished)

def timed_work(self, until):
    started = time.perf_counter()
    work(self, until)
    in_jobs.append(time.perf_counter() - started)

app.App.frame, app.App._take_input = timed_frame, timed_input
job.Job.__init__, job.Job.work = timed_begin, timed_work
"""
# With `asks`, it waits for a hint before each move, and stops at the last hand's summary.
AUTOPLAY = """async (hands, asks = false) => {
    const pause = () => new Promise((wake) => setTimeout(wake, 20));
    const press = async (id) => {
        const state = window.twentynine;
        document.querySelector(`[data-id="${id}"]`).click();
        while (window.twentynine === state) await pause();
    };
    while (hands) {
        await pause();
        const state = window.twentynine;
        if (asks && state.controls.some((c) => c.id === "hint")) {
            await press("hint");
            while (pyodide.runPython("running.scheduler.is_busy")) await pause();
            continue;
        }
        const next = state.controls.find((c) => /^(rematch|play|reveal|pass|\\d+|trump:.|\\w+[SHDC])$/.test(c.id))
            ?? state.controls.find((c) => c.id === "continue");
        if (!next) continue;
        hands -= state.screen === "hand-summary";
        if (hands || !asks) await press(next.id);
    }
}"""
_FIND_APP = """
import gc
gc.unfreeze()
running = next(each for each in gc.get_objects() if type(each).__name__ == "App")
gc.freeze()
"""
# Chromium's throttling does not reach a worker, so each call of its kernel is followed by a spin.
_SLOW_WORKER = """{
    const instantiate = WebAssembly.instantiate;
    let owed = 0;
    const slowed = (call) => (...numbers) => {
        const started = performance.now(), result = call(...numbers);
        let now = performance.now();
        owed += (TIMES - 1) * (now - started);
        for (let before = now; owed > 0; before = now) owed -= (now = performance.now()) - before;
        return result;
    };
    WebAssembly.instantiate = async (wasm) => {
        const { exports } = (await instantiate(wasm)).instance;
        return { instance: { exports: { ...exports, begin: slowed(exports.begin), work: slowed(exports.work) } } };
    };
};"""


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def probed(browser, address, device=DESKTOP, slow_worker=1):
    """A tab in which `python(code)` runs inside the game."""
    tab = Tab(browser.new_context(**device, service_workers="block"))

    def rewrite(name, old, new):
        def reply(route):
            script = route.fetch().text()
            assert old in script, f"{name} has no {old!r}"
            route.fulfill(body=script.replace(old, new), content_type="text/javascript")

        tab.page.route(f"**/{name}*", reply)

    rewrite("boot.js", "const pyodide =", "const pyodide = window.pyodide =")
    if slow_worker > 1:
        prelude = json.dumps(_SLOW_WORKER.replace("TIMES", str(slow_worker)))
        rewrite("kernel_client.js", "new Blob([", f"new Blob([{prelude}, ")
    tab.open(address)
    return tab, lambda code: tab.page.evaluate("(code) => pyodide.runPython(code)", code)


def slow_down(tab, times):
    """The page's own thread alone."""
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": times})
    return session


def find_app(python):
    """As `running`."""
    python(_FIND_APP)


def schedule(tab, thinking):
    """The answer of this Python expression, worked out by the game's own scheduler."""
    code = f"""
import asyncio, json
answered = asyncio.get_event_loop().create_future()
running.scheduler.start({thinking}, answered.set_result)
running.host.wake()
json.dumps(await answered, default=str)"""
    return json.loads(tab.page.evaluate("(code) => pyodide.runPythonAsync(code)", code))
