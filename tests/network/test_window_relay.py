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

from game.host.native.mqtt import Address
from game.host.native.network import open_network
from game.host.relay import LARGEST_MESSAGE
from tests.network.clients import PATIENCE, connected, in_loop, opened, until
from tests.relay import Mosquitto


@in_loop
async def test_a_latecomer_gets_only_the_last_retained_message_until_it_is_cleared(mosquitto):
    sender = await connected(mosquitto.url)
    sender.relay.retain(b"old")
    sender.relay.retain(b"new")
    await sender.echo(b"passing")
    assert (await connected(mosquitto.url)).messages == [b"new"]
    sender.relay.retain(b"")
    await sender.echo(b"cleared")
    assert (await connected(mosquitto.url)).messages == []
    assert sender.messages == [b"old", b"new", b"passing", b"cleared"]


@in_loop
async def test_it_subscribes_again_after_a_restart_and_drops_what_was_sent_meanwhile(mosquitto):
    client = await connected(mosquitto.url)
    mosquitto.kill()
    await until(lambda: client.relay.trouble)
    client.relay.publish(b"while down")
    mosquitto.start()
    await client.echo(b"back")
    assert client.messages == [b"back"]
    assert client.changes == ["up", "down", "no_relay", "up"]


@in_loop
async def test_no_sockets_pile_up_while_a_relay_is_dead():
    client = await opened(Mosquitto().url)
    gc.disable()
    try:
        before = psutil.Process().num_fds()
        for _ in range(20):
            client.relay.wake()
            await until(lambda: not client.relay._connection)
        assert psutil.Process().num_fds() - before < 8
    finally:
        gc.enable()


@in_loop
async def test_what_is_published_just_before_the_program_ends_arrives(mosquitto):
    listener = await connected(mosquitto.url)
    program = f"""
import asyncio
from tests.network.clients import connected
async def leave():
    relay = (await connected({mosquitto.url!r})).relay
    for number in range(50):
        relay.publish(bytes([number]) * 2000)
    relay.close()
asyncio.run(leave())
"""
    await asyncio.to_thread(subprocess.run, [sys.executable, "-c", program], check=True)
    await until(lambda: len(listener.messages) == 50)
    assert [message[0] for message in listener.messages] == list(range(50))


@in_loop
async def test_a_closed_relay_says_no_more_and_leaves_no_thread(mosquitto):
    other = await connected(mosquitto.url)
    threads = set(threading.enumerate())
    client = await connected(mosquitto.url)
    early = await opened(mosquitto.url)
    early.relay.close()
    client.relay.close()
    client.relay.close()
    await other.echo(b"too late")
    await until(lambda: not any("paho" in t.name for t in set(threading.enumerate()) - threads))
    assert (client.relay.is_up, client.messages, client.changes) == (False, [], ["up"])
    assert early.changes == []


@in_loop
async def test_each_connection_has_its_own_id_and_sends_without_delay(mosquitto):
    clients = [await connected(mosquitto.url) for _ in range(3)]
    assert len(set(re.findall(r" as ([0-9a-f]{22}) ", mosquitto.log()))) == 3
    beneath = clients[0].relay._connection._client.socket()._socket
    assert beneath.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@in_loop
async def test_the_loop_goes_on_while_a_name_is_looked_up(mosquitto, monkeypatch):
    asked, may_answer, look_up = threading.Event(), threading.Event(), socket.getaddrinfo

    def slow_look_up(*question):
        asked.set()
        assert may_answer.wait(PATIENCE)
        return look_up(*question)

    monkeypatch.setattr(socket, "getaddrinfo", slow_look_up)
    client = await opened(mosquitto.url)
    await until(asked.is_set)
    assert not client.relay.is_up
    may_answer.set()
    await client.echo(b"found")


@in_loop
async def test_wss_works_with_a_trusted_certificate(certify, monkeypatch):
    files = certify("127.0.0.1")
    monkeypatch.setenv("SSL_CERT_FILE", str(files[0]))
    with Mosquitto(tls=files) as mosquitto:
        client = await connected(mosquitto.url)
        await client.echo(bytes(LARGEST_MESSAGE))


@pytest.mark.parametrize(("address", "is_trusted"), [("127.0.0.1", False), ("127.0.0.2", True)])
@in_loop
async def test_wss_refuses_a_stranger_s_certificate_or_another_host_s(
    address, is_trusted, certify, monkeypatch
):
    files = certify(address)
    if is_trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(files[0]))
    with Mosquitto(tls=files) as mosquitto:
        client = await opened(mosquitto.url)
        await until(lambda: client.changes)
        assert client.changes == ["no_relay"]


def test_an_address_is_read_as_a_browser_reads_it():
    assert Address.parse("wss://Relay.example") == ("relay.example", 443, "/", True)
    assert Address.parse("ws://[::1]:9/mqtt?a=b") == ("::1", 9, "/mqtt?a=b", False)


@pytest.mark.parametrize(
    "url", ["", "relay", "http://127.0.0.1", "ws://", "ws://127.0.0.1:x", "ws://[", "ws://a..b"]
)
@in_loop
async def test_a_bad_address_is_a_relay_that_never_comes_up(url):
    assert Address.parse(url) is None
    relay = (await opened(url)).relay
    await until(lambda: relay.trouble)
    relay.publish(b"lost")
    assert not relay.is_up
    relay.close()


@in_loop
async def test_a_missing_library_is_named_and_it_can_be_tried_again(monkeypatch):
    with monkeypatch.context() as without:
        without.setitem(sys.modules, "segno", None)
        with pytest.raises(OSError, match="segno"):
            await open_network()
    assert (await open_network()).qr_code("29")
