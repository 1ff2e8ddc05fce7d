"""The bots' kernel in our page: its worker, its download, and what the player hears of trouble."""

from tests.browser.faulty_host import faulty_host
from tests.browser.questions import ASK_THE_WORKER, native_answers
from tests.browser.tab import PHONE

QUICK = "?level=expert&seed=7&speed=instant"
# `spoil` is shown each message on its way to a worker, and returns true to lose it.
MEDDLE = r"""window.said = "";
const append = Element.prototype.append, post = Worker.prototype.postMessage;
Element.prototype.append = function (...nodes) {
    if (nodes[0] instanceof HTMLScriptElement) nodes[0].textContent = nodes[0].textContent
        .replace(/(HUNG|STALLED)_TICKS = \d+/g, "$1_TICKS = 2")
        .replace("queue.push(", "kind === 'bots' && (window.news ??= []).push(text); queue.push(");
    if (this.id === "live") window.said += nodes[0].textContent;
    append.apply(this, nodes);
};
Worker.prototype.postMessage = function (message) {
    if (!window.spoil?.(message, this)) post.call(this, message);
};"""
ONCE = "() => { window.spoil = (message, worker) => { window.spoil = null; HARM; return true; }; }"
DIES = 'setTimeout(() => worker.dispatchEvent(new ErrorEvent("error")))'
HANGS = "worker.terminate()"


def says(tab, words):
    tab.page.wait_for_function("(words) => said.includes(words)", arg=words)


def test_the_worker_answers_as_wasmtime_does_and_still_does_offline(site, new_tab):
    tab = new_tab().open(site + QUICK)
    tab.page.wait_for_function("navigator.serviceWorker.controller")
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.context.set_offline(True)
    found = tab.page.evaluate(ASK_THE_WORKER, [*native_answers()])
    assert found == {"answers": [*native_answers().values()], "news": []}

    tab.page.evaluate("window.Worker = undefined")
    found = tab.page.evaluate(ASK_THE_WORKER, [*native_answers()])
    assert found == {"answers": [*native_answers().values()], "news": ["no_worker"]}


def test_the_match_outlasts_a_failed_download_and_workers_that_die_or_hang(site_folder, new_tab):
    tab = new_tab(PHONE, service_workers="block")
    tab.page.add_init_script(MEDDLE)
    with faulty_host(site_folder) as host:
        host.faults["kernel.wasm.bin"] = "stall"
        tab.open(host.address + QUICK).press("play").play_until("notice")
        says(tab, "still downloading")
        says(tab, "nothing is arriving")
        host.faults["kernel.wasm.bin"] = "flipped"
        tab.press("continue")
        says(tab, "Could not load kernel/kernel.wasm.bin")
        host.faults.clear()
        tab.page.evaluate("""() => { window.spoil = (message) => {
            if (message.files) message.files = { ...message.files, "junk.net": new Uint8Array(9).fill(1) };
        }; }""")
        tab.ready().press("continue")
        says(tab, "files is damaged")
        tab.page.evaluate("window.spoil = null")
        assert tab.ready().press("continue").screen == "table"

    for harm in (DIES, HANGS):
        tab.page.evaluate(ONCE.replace("HARM", harm))
        while tab.page.evaluate("Boolean(window.spoil)"):
            tab.move()
        assert tab.ready().screen == "table"
    assert tab.page.evaluate("news").count("restarted") == 2
    says(tab, "were restarted")
