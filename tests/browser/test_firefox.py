import shutil
import socket

from marionette_driver import Wait
from marionette_driver.marionette import Marionette

from tests.published import is_action

_ASKING = """const state = window.wrappedJSObject.twentynine;
const asks = state && state.controls.some((c) => state.screen !== "table" || c.id !== "pause");
return asks ? JSON.parse(JSON.stringify(state)) : null;"""


def test_a_hand_in_firefox(site, tmp_path):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    assert path, "this test needs Firefox on the PATH"
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    firefox = Marionette(
        bin=path, headless=True, port=port, gecko_log=str(tmp_path / "log"), workspace=str(tmp_path)
    )
    try:
        firefox.start_session()
        firefox.navigate(site + "?level=normal&seed=7&speed=instant")
        state, cards = None, 0
        while True:
            state = Wait(firefox, timeout=120, interval=0.05).until(
                lambda _, old=state: (
                    (new := firefox.execute_script(_ASKING, sandbox="system")) != old and new
                )
            )
            if state["screen"] == "hand-summary":
                break
            control = next(c for c in state["controls"] if is_action(c["id"]) or c["id"] == "play")
            cards += control["id"] in state["hand"]
            pointer = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
            pointer.pointer_move(int(control["x"] + 15), int(control["y"] + 15)).click().perform()
        assert cards == 8 and any(state["score"].values())
    finally:
        firefox.quit(in_app=False)
        firefox.cleanup()
