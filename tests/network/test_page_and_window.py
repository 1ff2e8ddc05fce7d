"""A page in Chromium and a window agree on every call, and talk through a real mosquitto."""

import hashlib
import re

import pytest
import zxingcpp

from game.host.native.relay import LARGEST_MESSAGE
from game.host.network import KeyPair
from tests.network.clients import connected, until
from tests.relay import Mosquitto

KEY = bytes(range(32))
# Worse than any hidden tab, whose timers do run now and then.
HIDE = """() => {
    window.realTimeout = setTimeout.bind(window);
    window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
STOP_CLOCK = "() => { Worker.prototype.postMessage = () => {}; }"


@pytest.fixture
def ciphers(page, window):
    """The page's and the window's, as functions of a method's name and its arguments."""
    page.run("""
        cipher = (await open_network()).cipher
        async def call(name, *arguments):
            try:
                result = await getattr(cipher, name)(*arguments)
            except ValueError:
                return None
            return tuple(result) if isinstance(result, KeyPair) else result
    """)

    def in_page(name, *arguments):
        result = page(f"await call({name!r}, *{arguments})")
        if result is None:
            raise ValueError
        return KeyPair(*result) if isinstance(result, tuple) else result

    def in_window(name, *arguments):
        return window.run(getattr(window.network.cipher, name)(*arguments))

    return in_page, in_window


def test_both_ciphers_give_the_same_results(ciphers):
    for details in [(b"code", b"salt", 1000, 48), (b"\0\xff" * 50, b"", 1, 1), (b"", b"s", 2, 32)]:
        expected = hashlib.pbkdf2_hmac("sha256", *details)
        assert [cipher("stretch", *details) for cipher in ciphers] == [expected] * 2

    pairs = [cipher("new_key_pair") for cipher in ciphers]
    assert [len(pair.public) for pair in pairs] == [65, 65]
    agreed = set()
    for purpose in (b"", b"seat West"):
        (key,) = {
            cipher("agree", ours, theirs.public, purpose)
            for cipher in ciphers
            for ours, theirs in (pairs, pairs[::-1])
        }
        agreed.add(key)
    assert [len(key) for key in agreed] == [32, 32]

    for message, context in [(b"", b""), (bytes(range(256)) * 20, b"topic")]:
        sealed = [cipher("seal", KEY, message, context) for cipher in ciphers * 2]
        assert len({each[:12] for each in sealed}) == 4
        assert {len(each) for each in sealed} == {12 + len(message) + 16}
        assert {cipher("unseal", KEY, s, context) for cipher in ciphers for s in sealed} == {
            message
        }


def test_both_ciphers_refuse_the_same_bad_data(ciphers):
    pair, sealed = ciphers[1]("new_key_pair"), ciphers[1]("seal", KEY, b"card", b"topic")
    parity = pair.public[-1] & 1
    bad_points = [
        b"",
        b"\4" + bytes(64),
        pair.public[:-1],
        bytes([2 + parity]) + pair.public[1:33],  # compressed
        bytes([6 + parity]) + pair.public[1:],  # hybrid
    ]
    calls = [
        ("unseal", KEY[::-1], sealed, b"topic"),
        ("unseal", KEY, sealed, b"another"),
        ("unseal", KEY, sealed[:-1] + bytes([sealed[-1] ^ 1]), b"topic"),
        *(("unseal", KEY, sealed[:size], b"topic") for size in (0, 5, 12, 20)),
        ("seal", b"short", b"card", b""),
        ("agree", KeyPair(b"rot", pair.public), pair.public, b""),
        *(("agree", pair, point, b"") for point in bad_points),
        ("stretch", b"code", b"salt", 0, 32),
        ("stretch", b"code", b"salt", 1, 0),
    ]
    for cipher in ciphers:
        for call in calls:
            with pytest.raises(ValueError):
                cipher(*call)


def read_qr(rows):
    scale, border = 4, [False] * 4
    blank = [[False] * len(rows)] * len(border)
    lines = [
        bytes(0 if is_dark else 255 for is_dark in border + row + border for _ in range(scale))
        for row in blank + rows + blank
        for _ in range(scale)
    ]
    picture = memoryview(b"".join(lines)).cast("B", (len(lines), len(lines)))
    return zxingcpp.read_barcode(picture).text


def test_both_qr_pictures_can_be_read_and_have_no_border(page, window):
    link = "https://example.org/খেলা/?relay=wss%3A%2F%2Frelay.example.org#table=ABCD-EFGH-JKLM"
    for rows in page(f"(await open_network()).qr_code({link!r})"), window.network.qr_code(link):
        assert read_qr(rows) == link
        assert rows[0][:8] == [True] * 7 + [False]


def test_messages_cross_both_ways_and_oversized_ones_do_not(page, window, mosquitto):
    native = window.run(connected(mosquitto.url, "from-page/#"))
    window.call(native.relay.publish, "to-page/state", b"\0retained", True)
    window.run(native.settle())
    page.connect(mosquitto.url, "to-page/+")
    page.wait_for("client.messages")
    window.call(native.relay._client.publish, "to-page/big", bytes(LARGEST_MESSAGE + 1))
    window.call(native.relay.publish, "to-page/all", bytes(range(256)))
    page.wait_for("len(client.messages) >= 2")
    assert page("client.messages") == [
        ("to-page/state", b"\0retained"),
        ("to-page/all", bytes(range(256))),
    ]

    page.run(f"""
        client.relay.publish("from-page/big", bytes({LARGEST_MESSAGE + 1}))
        client.relay.publish("from-page/kept", bytes(range(256)), retain=True)
        for number in range(50):
            client.relay.publish("from-page/last", bytes(number))
        client.relay.close()
    """)
    kept = ("from-page/kept", bytes(range(256)))
    window.run(until(lambda: len(native.messages) >= 51))
    assert native.messages == [kept] + [("from-page/last", bytes(number)) for number in range(50)]
    assert "from-page/big" not in mosquitto.log()
    assert window.run(connected(mosquitto.url, "from-page/#")).messages == [kept]
    assert page("client.relay.is_up, client.changes") == (False, [True])


def echo(page, message):
    page.run(f"client.relay.publish('table', {message!r})")
    page.wait_for(f"('table', {message!r}) in client.messages")


def test_a_tab_with_no_timers_talks_and_survives_a_restart_and_a_silence(page, mosquitto):
    page.connect(mosquitto.url, "table")
    page.tab.page.evaluate(HIDE)
    echo(page, b"hidden")
    mosquitto.kill()
    page.wait_for("not client.relay.is_up")
    page.run("client.relay.publish('table', b'while down')")
    mosquitto.start()
    page.wait_for("client.relay.is_up")
    echo(page, b"restarted")
    mosquitto.freeze()
    page.wait_for("not client.relay.is_up")
    mosquitto.thaw()
    page.wait_for("client.relay.is_up")
    echo(page, b"thawed")
    assert page("[message for _, message in client.messages]") == [
        b"hidden",
        b"restarted",
        b"thawed",
    ]
    assert page("client.changes") == [True, False, True, False, True]
    assert len(set(re.findall(r" as ([0-9a-f]{22}) ", mosquitto.log()))) >= 2


def test_a_quiet_relay_that_answers_stays_up(page, window, mosquitto):
    page.connect(mosquitto.url)
    window.run(until(lambda: mosquitto.log().count("Sending PINGRESP") >= 3))
    assert page("client.changes") == [True]


@pytest.mark.parametrize(
    "event",
    ["dispatchEvent(new Event('online'))", "document.dispatchEvent(new Event('visibilitychange'))"],
    ids=["online", "shown"],
)
def test_a_returning_device_does_not_wait_for_the_clock(page, window, mosquitto, event):
    page.tab.page.evaluate(STOP_CLOCK)
    page.connect(mosquitto.url)
    page.tab.page.evaluate(event)
    window.run(until(lambda: "Received PINGREQ" in mosquitto.log()))
    mosquitto.restart()
    page.wait_for("not client.relay.is_up")
    page.tab.page.evaluate(event)
    page.wait_for("client.relay.is_up")
    assert page("client.changes") == [True, False, True]


def test_dead_and_bad_relays_do_not_hinder_a_live_one(page, mosquitto):
    urls = [Mosquitto().url, "", "ws://[", "http://127.0.0.1:1", "ws://127.0.0.1:1/#fragment"]
    page.run(f"network = await open_network()\nothers = [Client(network, url) for url in {urls}]")
    page.connect(mosquitto.url, "table")
    echo(page, b"alive")
    assert page("[other.changes for other in others]") == [[]] * len(urls)
    page.run("for other in others: other.relay.close()")


def test_wss_works_only_with_a_certificate_that_the_browser_takes(page, window, certify):
    with Mosquitto(tls=certify("127.0.0.1")) as mosquitto:
        with page.tab.page.expect_console_message(lambda said: "ERR_CERT" in said.text):
            page.run(f"client = Client(await open_network(), {mosquitto.url!r}, 'table')")
        assert page("client.changes") == []
        browser = page.tab.page.context.new_cdp_session(page.tab.page)
        browser.send("Security.setIgnoreCertificateErrors", {"ignore": True})
        page.wait_for("client.relay.is_up")
        echo(page, b"private")


def test_nothing_of_python_is_left_with_the_page(page, mosquitto):
    page.connect(mosquitto.url, "table")
    page.run("""
        key, message = bytes(range(32)), bytes(range(99))
        before = sys.getrefcount(key), sys.getrefcount(message)
        for _ in range(20):
            client.relay.publish("table", message)
            await network.cipher.seal(key, message, message)
        await until(lambda: len(client.messages) == 20)
        client.relay.close()
        client.relay.close()
        gone = weakref.ref(client.relay)
        del client
    """)
    page.run("gc.collect()")
    assert page("(sys.getrefcount(key), sys.getrefcount(message)) == before, gone()") == (
        True,
        None,
    )
