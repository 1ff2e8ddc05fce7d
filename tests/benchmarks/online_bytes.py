"""What a hand costs a guest: `python -m tests.benchmarks.online_bytes`.

Four people each take a few seconds over a move, through two relays. It counts both directions,
with heartbeats and the headers of MQTT and WebSockets, but not those of TLS and TCP. The relays in
memory send no probes, so the most that real ones would is added.
"""

from statistics import mean

from game.engine.rules import PRESETS
from game.host.relay import QUIET
from tests.online.fake import FRAMING, RELAYS, World, seeded_randomness
from tests.online.people import play, started

SECONDS_A_MOVE, SECONDS_BETWEEN_HANDS = 4.0, 15.0
HANDS = 5
PROBE_BYTES = 2 * (FRAMING + len("29/0123456789ab") + 1)  # there and back


def cost_of_a_hand(world, people):
    """For each guest, from one deal to the next. Empty unless all eight tricks were played."""
    began, hand_id = world.loop.time(), people[0].update.game.hand_id
    for person in people:
        person.network.bytes = 0
    while not people[0].update.view.outcome:
        assert world.loop.time() - began < 1000, [person.describe() for person in people]
        for person in [each for each in people if each.update.choices]:
            person.act(world.rng)
        world.run(SECONDS_A_MOVE)
    is_played_out = len(people[0].update.view.play.tricks) == 8
    world.run(SECONDS_BETWEEN_HANDS)
    if people[0].has_finished:
        return []
    play(world, people, lambda: all(each.update.game.hand_id != hand_id for each in people))
    probes = len(RELAYS) * (world.loop.time() - began) / QUIET * PROBE_BYTES
    return [guest.network.bytes + probes for guest in people[1:] if is_played_out]


def costs_for(preset, seed):
    """Of a second hand, since the first pack is shuffled in the lobby."""
    with seeded_randomness(seed), World(seed) as world:
        people = started(world, 4, f"{preset} target=12")
        cost_of_a_hand(world, people)
        return [] if people[0].has_finished else cost_of_a_hand(world, people)


if __name__ == "__main__":
    for preset in PRESETS:
        costs = [cost for seed in range(HANDS) for cost in costs_for(preset, seed)]
        print(f"{preset}: {mean(costs) / 1000:.0f} KB a hand, and at most {max(costs) / 1000:.0f}")
