import subprocess
import sys

import pytest

from game.online.invitation import (
    ALPHABET,
    DEFAULT_RELAYS,
    Flaw,
    InvitationError,
    from_sender,
    link_to,
    new_code,
    read_code,
    read_invitation,
    read_relays,
)

CODE = "ACDE-FHJK-LMPQ"


def test_codes_differ_and_use_the_whole_alphabet():
    codes = {new_code() for _ in range(200)}
    assert len(codes) == 200 and all(read_code(code) == code for code in codes)
    assert set("".join(codes)) == {*ALPHABET, "-"}


@pytest.mark.parametrize(
    "text",
    [
        "acdefhjklmpq",
        " Acde fhjk\u00a0LMPQ.\n",
        "ACDE–FHJK—LMPQ",
        "Come and play: https://example.org/29/?lang=bn#table=acde-fhjk-lmpq. Hurry!",
        "https://example.org/#table=ACDE%20FHJK%20LMPQ",
    ],
)
def test_a_code_is_read_however_it_is_written(text):
    assert read_code(text) == CODE


@pytest.mark.parametrize(
    ("text", "flaw", "cause"),
    [
        (" - ", Flaw.EMPTY, "no code"),
        ("ACDE-FHJK", Flaw.SHORT, "12 letters, not 8"),
        (CODE + "R", Flaw.LONG, "12 letters, not 13"),
        ("ACDE-FHJK-LNPQ", Flaw.LETTER, "never has N"),
        ("ACDE-FHJK-LMP৭", Flaw.LETTER, "never has ৭"),
        ("https://example.org/#hand=abc", Flaw.NO_TABLE, "not an invitation"),
        (f"https://example.org/?relay=http://a#table={CODE}", Flaw.RELAY, "'http://a'"),
    ],
)
def test_a_bad_invitation_names_its_cause(text, flaw, cause):
    with pytest.raises(InvitationError, match=cause) as raised:
        read_invitation(text)
    assert raised.value.flaw is flaw


def test_a_link_carries_its_relays_unless_they_are_the_usual_ones():
    site, relays = (
        "https://example.org/29/",
        ("ws://[::1]:9001", "wss://me:p%40ss@a.example/mqtt?k=1&j=%2"),
    )
    assert link_to(f"{site}?seed=1#x", CODE, DEFAULT_RELAYS) == f"{site}#table={CODE}"
    assert read_invitation(link_to(site, CODE, DEFAULT_RELAYS)) == (CODE, (), "")
    assert read_invitation(link_to(site, CODE, relays)) == (CODE, relays, "")
    named = from_sender(link_to(site, CODE, relays), "শ্রীময়ী & <b>")
    assert read_invitation(named) == (CODE, relays, "শ্রীময়ী & <b>")
    for end in range(named.index("&from="), len(named)):
        assert read_invitation(named[:end])[:2] == (CODE, relays)


@pytest.mark.parametrize(
    "relays",
    [
        [""],
        ["ws://"],
        ["ws://a b"],
        ["wss://me:se@cret@a"],
        ["ws://a:0"],
        ["ws://a:70000"],
        ["ws://a/#b"],
        ["ws://" + "a" * 200],
        [f"ws://a{number}" for number in range(5)],
    ],
)
def test_what_is_no_list_of_relays(relays):
    with pytest.raises(InvitationError, match="relay"):
        read_relays(relays)


def test_solo_play_loads_none_of_the_protocol_and_the_protocol_no_pygame():
    script = (
        "import sys, game.online.seat_save, game.online.session\n"
        "print(*sorted(name for name in sys.modules if name.startswith('game.online.')))\n"
        "import game.online.rooms; print('pygame' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    light = [f"game.online.{name}" for name in ("invitation", "seat_save", "session")]
    assert printed == [*light, "False"]
