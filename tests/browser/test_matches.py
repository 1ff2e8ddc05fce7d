"""Whole matches on the WebAssembly build. These also run on pygbag's stock page.

A third is in test_hosts.py, and tests/ui plays every preset.
"""

import pytest

from tests.browser.conftest import RUNTIME
from tests.browser.tab import DESKTOP, PHONE


@pytest.mark.parametrize(
    ("rules", "seed", "device", "wanted"),
    [
        ("last-trick", 5, DESKTOP, {"reveal", "trump:S"}),
        ("twenty-eight", 7, PHONE, {"14"}),
    ],
    ids=["last-trick", "twenty-eight"],
)
def test_a_match_by_real_clicks(site, new_tab, rules, seed, device, wanted):
    tab = new_tab(device).open(
        f"{site}?rules={rules}&target=2&level=easy&seed={seed}&speed=instant"
    )
    assert (tab.screen, tab.state["hand"]) == ("menu", [])
    tab.press("play").play_until("match-over")
    assert max(map(abs, tab.state["score"].values())) >= 2
    assert wanted <= set(tab.pressed)
    if RUNTIME != "pygbag":
        fetched = [url for url in tab.requests if not url.startswith("blob:")]
        assert [url for url in fetched if not url.startswith(site)] == []
        assert [url for url in fetched if url.startswith(f"{site}online/")] == []
