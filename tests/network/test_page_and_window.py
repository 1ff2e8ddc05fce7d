"""A page in Chromium and a window agree on every call, and talk through a real mosquitto."""

import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest
import zxingcpp

from game.host.relay import LARGEST_MESSAGE
from tests.network.clients import TOPIC, connected, opened, until
from tests.relay import Mosquitto, SlowLink

# Worse than any hidden tab, whose timers do run now and then.
HIDE = """() => {
    window.realTimeout = setTimeout.bind(window);
    window.setTimeout = window.setInterval = window.requestAnimationFrame = () => 0;
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
STOP_CLOCK = "() => { Worker.prototype.postMessage = () => {}; }"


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


def echo(page, message):
    page.run(f"client.relay.publish({message!r})")
    page.wait_for(f"{message!r} in client.messages")


def test_messages_cross_both_ways_and_oversized_ones_do_not(page, window, mosquitto):
    native = window.run(connected(mosquitto.url))
    window.call(native.relay.retain, b"\0retained")
    window.run(until(lambda: native.messages))
    page.connect(mosquitto.url)
    window.call(native.relay._connection.publish, TOPIC, bytes(LARGEST_MESSAGE + 1), False)
    window.run(native.echo(bytes(range(256))))
    page.wait_for("len(client.messages) >= 2")
    assert page("client.messages") == native.messages == [b"\0retained", bytes(range(256))]

    page.run(f"""
        client.relay.publish(bytes({LARGEST_MESSAGE + 2}))
        client.relay.retain(b"kept")
        for number in range(1, 51):
            client.relay.publish(bytes(number))
        client.relay.close()
    """)
    window.run(until(lambda: len(native.messages) >= 53))
    assert native.messages[2:] == [b"kept", *(bytes(number) for number in range(1, 51))]
    assert f"({LARGEST_MESSAGE + 2} bytes)" not in mosquitto.log()
    assert window.run(connected(mosquitto.url)).messages == [b"kept"]
    assert page("client.relay.is_up, client.changes") == (False, ["up"])


def test_both_connect_at_two_seconds_each_way_and_outlast_a_stall(page, window, mosquitto):
    with SlowLink(mosquitto, delay=2) as link:
        native = window.run(opened(link.url))
        page.connect(link.url)
        window.run(until(lambda: native.relay.is_up))
        link.stall(12)  # ten more than the way there
        window.call(native.relay.publish, b"from the window")
        echo(page, b"from the page")
        window.run(until(lambda: len(native.messages) == 2))
        assert page("client.changes") == native.changes == ["up"]


def test_both_name_each_refusal_and_can_log_in(page, window, tmp_path):
    passwords, deaf = tmp_path / "passwords", tmp_path / "acl"
    subprocess.run(["mosquitto_passwd", "-b", "-c", passwords, "me", "p@ss"], check=True)
    deaf.write_text("topic read 29/#\n")
    # Only this plugin can refuse a subscription. An acl_file takes it, and passes nothing on.
    plugin, rules = (
        next(Path("/usr/lib").glob("*/mosquitto_dynamic_security.so")),
        tmp_path / "rules",
    )
    rules.write_text('{"defaultACLAccess": {"subscribe": false, "publishClientSend": true}}')
    with ExitStack() as running:
        private, closed, mute = (
            running.enter_context(Mosquitto(settings=settings)).url
            for settings in (
                f"allow_anonymous false\npassword_file {passwords}",
                f"plugin {plugin}\nplugin_opt_config_file {rules}",
                f"acl_file {deaf}",
            )
        )
        dead = running.enter_context(socket.socket())
        dead.bind(("127.0.0.1", 0))  # it never listens, and keeps any other server off the port
        expected = {
            f"ws://127.0.0.1:{dead.getsockname()[1]}": "no_relay",
            "": "no_relay",
            "ws://[": "no_relay",
            "http://127.0.0.1:1": "no_relay",
            private: "relay_login",
            private.replace("//", "//me:wrong@"): "relay_login",
            private.replace("//", "//me:p%40ss@"): "up",
            closed: "relay_refused",
            mute: "relay_refused",
        }
        natives = [window.run(opened(url)) for url in expected]
        page.run(f"clients = [Client(await open_network(), url) for url in {list(expected)}]")
        page.wait_for("all(each.changes for each in clients)")
        window.run(until(lambda: all(each.changes for each in natives)))
        wanted = [[change] for change in expected.values()]
        assert [each.changes for each in natives] == wanted
        assert page("[each.changes for each in clients]") == wanted


def test_both_do_without_retained_messages_where_they_are_refused(page, window):
    with Mosquitto(settings="retain_available false") as mosquitto:
        native = window.run(connected(mosquitto.url))
        page.connect(mosquitto.url)
        for _ in range(2):
            window.call(native.relay.retain, b"sign")
            page.run("client.relay.retain(b'sign')")
            page.wait_for("len(client.changes) >= 3")
            window.run(until(lambda: len(native.changes) >= 3))
        echo(page, b"from the page")
        window.run(native.echo(b"from the window"))
        assert page("client.changes") == native.changes == ["up", "down", "up"]


def test_a_tab_with_no_timers_talks_and_survives_a_restart_and_a_silence(page, mosquitto):
    page.connect(mosquitto.url)
    page.tab.page.evaluate(HIDE)
    echo(page, b"hidden")
    mosquitto.kill()
    page.wait_for("client.relay.trouble")
    page.run("client.relay.publish(b'while down')")
    mosquitto.start()
    page.wait_for("client.relay.is_up")
    echo(page, b"restarted")
    mosquitto.freeze()
    page.tab.page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for("not client.relay.is_up")
    mosquitto.thaw()
    page.wait_for("client.relay.is_up")
    echo(page, b"thawed")
    assert page("client.messages") == [b"hidden", b"restarted", b"thawed"]
    assert page("client.changes") == ["up", "down", "no_relay", "up", "no_relay", "up"]


@pytest.mark.parametrize(
    "event",
    ["dispatchEvent(new Event('online'))", "document.dispatchEvent(new Event('visibilitychange'))"],
    ids=["online", "shown"],
)
def test_a_returning_device_does_not_wait_for_the_clock(page, mosquitto, event):
    page.tab.page.evaluate(STOP_CLOCK)
    page.connect(mosquitto.url)
    mosquitto.restart()
    page.wait_for("not client.relay.is_up")
    page.tab.page.evaluate(event)
    page.wait_for("client.relay.is_up")
    assert page("client.changes") == ["up", "down", "up"]


def test_wss_works_only_with_a_certificate_that_the_browser_takes(page, window, certify):
    with Mosquitto(tls=certify("127.0.0.1")) as mosquitto:
        with page.tab.page.expect_console_message(lambda said: "ERR_CERT" in said.text):
            page.run(f"client = Client(await open_network(), {mosquitto.url!r})")
        assert not page("client.relay.is_up")
        browser = page.tab.page.context.new_cdp_session(page.tab.page)
        browser.send("Security.setIgnoreCertificateErrors", {"ignore": True})
        page.wait_for("client.relay.is_up")
        echo(page, b"private")


def test_nothing_of_python_is_left_with_the_page(page, mosquitto):
    page.connect(mosquitto.url)
    page.run("""
        key, message = bytes(range(32)), bytes(range(99))
        before = sys.getrefcount(key), sys.getrefcount(message)
        for _ in range(20):
            client.relay.publish(message)
            network.sodium.seal(key, bytes(24), message)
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
