"""Several tabs at one table, through a real relay."""

import time

_PATIENCE_SECONDS = 120
# As a browser treats a tab in the background: no frames, and timers at most once a second.
HIDE = """() => {
    const timeout = window.setTimeout, frame = window.requestAnimationFrame;
    window.showAgain = () => {
        Object.assign(window, { setTimeout: timeout, requestAnimationFrame: frame });
        delete document.hidden;
        document.dispatchEvent(new Event("visibilitychange"));
    };
    window.setTimeout = (run, wait, ...rest) => timeout(run, Math.max(1000, wait || 0), ...rest);
    window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def look(tab):
    tab.state = tab.page.evaluate("window.twentynine")
    assert tab.screen != "error", tab.page.input_value("#notice-details")
    return tab


def until(is_so, *tabs, meanwhile=lambda: None, seconds=_PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for tab in tabs:
            look(tab)
        if is_so():
            return
        meanwhile()
        tabs[0].page.wait_for_timeout(30)
    raise AssertionError([(tab.screen, tab.ids, tab.text) for tab in tabs])


def press(tab, *names):
    for name in names:
        until(lambda name=name: name in tab.ids, tab)
        tab.press(name)
    return tab


def move(tab):
    """If there is one to make. A pair's question may answer itself, so nothing is waited for."""
    if "double" in tab.ids:  # which keeps a match short
        tab.page.mouse.click(*tab.centre("double"))
    elif tab.actions or "continue" in tab.ids:
        tab.page.mouse.click(*tab.centre(tab.plainest))


def play_until(screen, *tabs):
    def moves():
        for tab in tabs:
            if tab.screen != screen:
                move(tab)

    until(lambda: all(tab.screen == screen for tab in tabs), *tabs, meanwhile=moves)


def host_table(tab, site, relays, query=""):
    named = "".join(f"&relay={relay.url}" for relay in relays)
    press(tab.open(f"{site}?speed=instant&level=easy{named}{query}"), "online", "host")
    until(lambda: tab.screen == "lobby", tab)
    return tab


def join_table(tab, host, query=""):
    press(
        tab.open(host.state["invite"]["link"].replace("?", f"?speed=instant{query}&")), "continue"
    )
    until(lambda: tab.screen == "lobby", tab)
    return tab
