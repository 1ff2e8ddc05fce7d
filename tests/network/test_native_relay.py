"""The window's relay, against a real mosquitto."""

import asyncio
import gc
import re
import socket
import subprocess
import sys
import threading

import psutil
import pytest

from game.host.native.network import open_network
from game.host.native.relay import LARGEST_MESSAGE, Address, NativeRelay
from tests.network.clients import PATIENCE, Client, connected, in_loop, until
from tests.relay import Mosquitto


@pytest.fixture
def failures(monkeypatch):
    """Grows by one with each connection that ends or cannot be made. Retries are sped up."""
    ended, on_end = [], NativeRelay._on_end

    def counted(*details):
        on_end(*details)
        ended.append(None)

    monkeypatch.setattr(NativeRelay, "_on_end", counted)
    monkeypatch.setattr("game.host.native.relay._RETRY_SECONDS", 0.1)
    return ended


@in_loop
async def test_messages_arrive_whole_and_in_order_under_a_wildcard(mosquitto):
    listener, sender = await connected(mosquitto.url, "table/+"), await connected(mosquitto.url)
    sent = [(f"table/{number}", bytes(range(number))) for number in range(200)]
    sender.relay.publish("another/table", b"not ours")
    for topic, message in sent:
        sender.relay.publish(topic, message)
    await until(lambda: len(listener.messages) >= len(sent))
    assert listener.messages == sent
    assert listener.changes == [True]


@in_loop
async def test_a_latecomer_gets_only_the_last_retained_message(mosquitto):
    sender = await connected(mosquitto.url)
    sender.relay.publish("table/state", b"old", retain=True)
    sender.relay.publish("table/state", b"new", retain=True)
    sender.relay.publish("table/talk", b"passing")
    await sender.settle()
    assert (await connected(mosquitto.url, "table/#")).messages == [("table/state", b"new")]


@in_loop
async def test_it_subscribes_again_after_a_restart_and_drops_what_was_sent_meanwhile(mosquitto):
    client = await connected(mosquitto.url, "table")
    mosquitto.kill()
    await until(lambda: not client.relay.is_up)
    client.relay.publish("table", b"while down")
    mosquitto.start()
    await until(lambda: client.relay.is_up)
    client.relay.publish("table", b"back")
    await client.settle()
    assert client.messages == [("table", b"back")]
    assert client.changes == [True, False, True]


@in_loop
async def test_a_dead_relay_is_tried_until_it_starts_and_no_sockets_pile_up(failures):
    mosquitto, network = Mosquitto(), await open_network()
    gc.disable()
    try:
        before = psutil.Process().num_fds()
        client = Client(network, mosquitto.url)
        await until(lambda: len(failures) >= 8)
        assert psutil.Process().num_fds() - before < 8
    finally:
        gc.enable()
    assert client.changes == []
    with mosquitto:
        await client.settle()
        assert client.changes == [True]


@in_loop
async def test_a_silent_socket_is_noticed_and_replaced(mosquitto):
    client = await connected(mosquitto.url)
    mosquitto.freeze()
    await until(lambda: not client.relay.is_up)
    mosquitto.thaw()
    await client.settle()
    assert client.changes == [True, False, True]


@in_loop
async def test_a_quiet_relay_that_answers_stays_up(mosquitto):
    client = await connected(mosquitto.url)
    await until(lambda: mosquitto.log().count("Sending PINGRESP") >= 2)
    assert client.changes == [True]


@in_loop
async def test_a_relay_that_refuses_us_is_never_up(failures):
    with Mosquitto(settings="allow_anonymous false") as mosquitto:
        client = Client(await open_network(), mosquitto.url)
        await until(lambda: len(failures) >= 3)
        assert client.changes == []


@in_loop
async def test_an_oversized_message_is_neither_sent_nor_received(mosquitto):
    listener, sender = await connected(mosquitto.url, "big/+"), await connected(mosquitto.url)
    sender.relay.publish("big/ours", bytes(LARGEST_MESSAGE + 1))
    sender.relay._client.publish("big/theirs", bytes(LARGEST_MESSAGE + 1), retain=False)
    sender.relay.publish("big/largest", bytes(LARGEST_MESSAGE))
    await until(lambda: listener.messages)
    assert listener.messages == [("big/largest", bytes(LARGEST_MESSAGE))]
    assert "big/theirs" in mosquitto.log()
    assert "big/ours" not in mosquitto.log()


@in_loop
async def test_what_is_published_just_before_the_program_ends_arrives(mosquitto):
    listener = await connected(mosquitto.url, "bye")
    program = f"""
import asyncio
from tests.network.clients import connected
async def leave():
    relay = (await connected({mosquitto.url!r})).relay
    for number in range(50):
        relay.publish("bye", bytes([number]) * 2000)
    relay.close()
asyncio.run(leave())
"""
    await asyncio.to_thread(subprocess.run, [sys.executable, "-c", program], check=True)
    await until(lambda: len(listener.messages) == 50)
    assert [message[0] for _, message in listener.messages] == list(range(50))


@in_loop
async def test_a_closed_relay_says_no_more_and_leaves_no_thread(mosquitto):
    other = await connected(mosquitto.url)
    threads = set(threading.enumerate())
    client = await connected(mosquitto.url, "table")
    early = Client(await open_network(), mosquitto.url)
    early.relay.close()
    client.relay.close()
    client.relay.close()
    other.relay.publish("table", b"too late")
    await other.settle()
    await until(lambda: not any("paho" in t.name for t in set(threading.enumerate()) - threads))
    assert (client.relay.is_up, client.messages, client.changes) == (False, [], [True])
    assert early.changes == []


@in_loop
async def test_each_connection_has_its_own_id_and_sends_without_delay(mosquitto):
    clients = [await connected(mosquitto.url) for _ in range(3)]
    assert len(set(re.findall(r" as ([0-9a-f]{22}) ", mosquitto.log()))) == 3
    beneath = clients[0].relay._client.socket()._socket
    assert beneath.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@in_loop
async def test_the_loop_goes_on_while_a_name_is_looked_up(mosquitto, monkeypatch):
    asked, may_answer, look_up = threading.Event(), threading.Event(), socket.getaddrinfo

    def slow_look_up(*question):
        asked.set()
        assert may_answer.wait(PATIENCE)
        return look_up(*question)

    monkeypatch.setattr(socket, "getaddrinfo", slow_look_up)
    client = Client(await open_network(), mosquitto.url)
    await until(asked.is_set)
    assert not client.relay.is_up
    may_answer.set()
    assert (await client.settle()).relay.is_up


@in_loop
async def test_wss_works_with_a_trusted_certificate(certify, monkeypatch):
    files = certify("127.0.0.1")
    monkeypatch.setenv("SSL_CERT_FILE", str(files[0]))
    with Mosquitto(tls=files) as mosquitto:
        client = await connected(mosquitto.url, "table")
        client.relay.publish("table", bytes(LARGEST_MESSAGE))
        await client.settle()
        assert client.messages == [("table", bytes(LARGEST_MESSAGE))]


@pytest.mark.parametrize(("address", "is_trusted"), [("127.0.0.1", False), ("127.0.0.2", True)])
@in_loop
async def test_wss_refuses_a_stranger_s_certificate_or_another_host_s(
    address, is_trusted, certify, failures, monkeypatch
):
    files = certify(address)
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(files[0]))
    with Mosquitto(tls=files) as mosquitto:
        client = Client(await open_network(), mosquitto.url)
        await until(lambda: len(failures) >= 2)
        assert client.changes == []


def test_an_address_is_read_as_a_browser_reads_it():
    assert Address.parse("wss://Relay.example") == ("relay.example", 443, "/", True)
    assert Address.parse("ws://[::1]:9/mqtt?a=b") == ("::1", 9, "/mqtt?a=b", False)


@pytest.mark.parametrize(
    "url", ["", "relay", "http://127.0.0.1", "ws://", "ws://127.0.0.1:x", "ws://[", "ws://a..b"]
)
@in_loop
async def test_a_bad_address_is_a_relay_that_never_comes_up(url):
    assert Address.parse(url) is None
    relay = Client(await open_network(), url, "table").relay
    relay.publish("table", b"lost")
    assert not relay.is_up
    relay.close()


@in_loop
async def test_a_missing_library_is_named_and_it_can_be_tried_again(monkeypatch):
    with monkeypatch.context() as without:
        without.setitem(sys.modules, "segno", None)
        with pytest.raises(OSError, match="segno"):
            await open_network()
    assert (await open_network()).qr_code("29")
