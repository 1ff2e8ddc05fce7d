"""Keeping a copy of the room in step with the others': heartbeats, and sending what they lack."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from game.host.network import Network
from game.online.client.replica import Replica
from game.online.identity import Identity
from game.online.net.channel import Channel, Listener
from game.online.net.messages import Heartbeat, Packet
from game.online.net.presence import AWAY, BEAT, Peers
from game.online.room.changes import Wish
from game.online.room.log import LogStep
from game.online.session import Saying

_URGENT: Final = 2.0  # seconds between heartbeats while something is asked for
_SOONEST: Final = 0.9  # between two that answer others'
_IN_FLIGHT: Final = 2.5  # what is newer than this may simply not have arrived yet


class Owner(NamedTuple):
    """What a connection needs of the device that it serves."""

    take_steps: Callable[[Sequence[LogStep]], object]  # which lead higher than its log
    hear: Callable[[Heartbeat], object]
    other_version: Callable[[int], object]
    changed: Callable[[], object]


class Connection:
    def __init__(
        self,
        network: Network,
        invitation: tuple[str, Sequence[str]],
        identity: Identity,
        replica: Replica,
        run: int,
        owner: Owner,
    ) -> None:
        self._identity, self._replica, self._owner = identity, replica, owner
        self.peers = Peers()
        self.wish: Wish | None = None
        self.ready_after = b""
        self.has_found_room = False  # something has come that was sealed under its code
        self._number = run, 0
        self._confirmed_at = -1.0  # when another member was last heard to have nothing newer
        self._beat_at = self._changed_at = self._answered_at = -BEAT
        self._sent_log_at: dict[bytes, float] = {}
        self._told: object = None
        self._state: object = None
        self._is_beat_due = False
        self._out_of_step: bytes | None = None  # a device whose entries differ from ours
        listener = Listener(self._receive, owner.other_version, self._relays_changed)
        self.channel = Channel(network, invitation[1], invitation[0], listener)

    @property
    def key(self) -> bytes:
        return self._identity.key

    @property
    def is_up(self) -> bool:
        return bool(self.channel.relays.up)

    @property
    def is_confirmed(self) -> bool:
        """Whether another member has shown, since any gap, that this copy is not an old one."""
        return self._confirmed_at >= self.peers.listening_since

    def is_in_step(self, key: bytes) -> bool:
        """Whether that device's last heartbeat showed the same log and entries as ours now."""
        peer, replica = self.peers.get(key), self._replica
        ours = replica.log.tip[1], replica.digest
        return peer is not None and (peer.heartbeat.tip, peer.heartbeat.entries) == ours

    def _relays_changed(self) -> None:
        self._is_beat_due = True
        self._owner.changed()

    # Receiving.

    def _receive(self, packet: Packet, url: str) -> None:
        self.peers.advance(self.is_up)
        replica, heartbeat = self._replica, packet.heartbeat
        before = replica.log.tip, replica.entry_count, self.has_found_room
        self.has_found_room |= packet == Packet()
        try:
            if steps := replica.log.news_in(packet.steps, packet.is_whole_log):
                self._owner.take_steps(steps)
        except ValueError:
            return
        for author in replica.add(packet.entries):
            if len(packet.entries) < 8:  # more are somebody's catching up, and may be old
                self.peers.notice(author)
        is_ahead = packet.steps and packet.steps[-1].rank > replica.log.tip[0]
        self._is_beat_due |= bool(is_ahead and not packet.is_whole_log)
        is_heard = heartbeat is not None and self._hear(heartbeat, url)
        if is_heard or before != (replica.log.tip, replica.entry_count, self.has_found_room):
            self._owner.changed()

    def _hear(self, heartbeat: Heartbeat, url: str) -> bool:
        key, replica, now = heartbeat.key, self._replica, self.peers.now
        if key == self._identity.key and heartbeat.number[0] <= self._number[0]:
            return False  # our own, passed back
        if not self._identity.sodium.verify(key, heartbeat.signed_part, heartbeat.signature):
            return False
        was_here = self.peers.is_here(key)
        if not self.peers.hear(heartbeat, url):
            return False
        theirs, room = (heartbeat.rank, heartbeat.tip), replica.room
        self.has_found_room |= bool(heartbeat.tip)
        if room and room.member(key) and theirs <= replica.log.tip and heartbeat.tip:
            self._confirmed_at = now
        self._is_beat_due |= heartbeat.is_asking or not was_here or theirs > replica.log.tip
        self._help(heartbeat, url)
        self._owner.hear(heartbeat)
        return True

    def _help(self, heartbeat: Heartbeat, url: str) -> None:
        """Send it what it lacks, and find out if it has what we lack."""
        key, replica, now = heartbeat.key, self._replica, self.peers.now
        is_settled = (
            now - self._changed_at > _IN_FLIGHT or heartbeat.is_asking or heartbeat.inventory
        )
        is_behind = (heartbeat.rank, heartbeat.tip) < replica.log.tip
        if is_behind and is_settled and now - self._sent_log_at.get(key, -BEAT) >= _URGENT:
            self._sent_log_at = {
                each: self._sent_log_at.get(each, -BEAT) for each in self.peers.here
            }
            self._sent_log_at[key] = now
            self.channel.send(replica.steps_after(heartbeat.tip), [url])
        inventory = heartbeat.inventory
        if inventory and (entries := replica.missing_from(inventory, heartbeat.number)):
            self.channel.send(Packet(entries=entries), [url])
        is_member = replica.room is not None and replica.room.member(key) is not None
        if is_member and is_settled and heartbeat.entries != replica.digest and not is_behind:
            self._out_of_step, self._is_beat_due = key, True

    # Sending.

    def flush(self) -> None:
        """Send what this device has signed, and a heartbeat if one is due."""
        replica, now = self._replica, self.peers.now
        news, state = replica.take_news(), (replica.log.tip, replica.entry_count)
        if state != self._state:
            self._state, self._changed_at = state, now
        is_due = now - self._beat_at >= (_URGENT if self._is_urgent else BEAT)
        is_answer = self._is_beat_due and now - self._answered_at >= _SOONEST
        if self.is_up and (is_due or is_answer or self._told != (self.wish, self.ready_after)):
            self._answered_at = now if is_answer else self._answered_at
            news = news._replace(heartbeat=self._heartbeat())
        self._send(news)

    @property
    def _others(self) -> list[bytes]:
        room, own = self._replica.room, self._identity.key
        return [each.key for each in room.members if each.key != own] if room else []

    @property
    def _misses_someone(self) -> bool:
        """A member's heartbeat is late, and they will soon be called away."""
        return any(BEAT + _URGENT < self.peers.silence(key) < AWAY for key in self._others)

    @property
    def _is_urgent(self) -> bool:
        is_searching = not self.is_confirmed and self.peers.now < self.peers.listening_since + AWAY
        return bool(self.wish or self._misses_someone or (is_searching and self._others))

    def say(self, saying: Saying) -> None:
        self._send(Packet(self._heartbeat(saying)))

    def _send(self, packet: Packet) -> None:
        if not (self.peers.here or packet.steps):  # whoever comes will ask for what it lacks
            packet = packet._replace(entries=())
        if packet != Packet():
            self.channel.send(packet, self.peers.best_of(self.channel.relays.up, self._others))

    def _heartbeat(self, saying: Saying | None = None) -> Heartbeat:
        replica, other = self._replica, self._out_of_step
        self._number = self._number[0], self._number[1] + 1
        self._beat_at, self._told = self.peers.now, (self.wish, self.ready_after)
        self._is_beat_due, self._out_of_step = False, None
        heartbeat = Heartbeat(
            self._identity.key,
            self._number,
            *replica.log.tip,
            replica.digest,
            is_asking=not self.is_confirmed or self._misses_someone,
            ready_after=self.ready_after,
            wish=self.wish,
            saying=saying,
            inventory=replica.inventory_for(other, self._number) if other else None,
        )
        return heartbeat._replace(signature=self._identity.sign(heartbeat.signed_part))
