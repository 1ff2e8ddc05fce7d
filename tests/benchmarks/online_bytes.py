"""What a hand costs a guest: `python -m tests.benchmarks.online_bytes`.

Four people each take a few seconds over a move, through two relays. It counts both directions,
with heartbeats and the headers of MQTT and WebSockets, but not those of TLS and TCP.
"""

from statistics import mean

from game.engine.rules import PRESETS
from tests.online.fake import World, seeded_randomness
from tests.online.people import deal_next, finish_hand, sit_down

SECONDS_A_MOVE, SECONDS_BETWEEN_HANDS = 4.0, 15.0


def bytes_for_hands(seed, count, rules=""):
    """From one deal to the next, for each guest."""
    costs = []
    with seeded_randomness(seed), World(seed) as world:
        people = sit_down(world, 4, f"{rules} target=12")
        for _ in range(count):
            for person in people:
                person.network.bytes = 0
            finish_hand(people, step=SECONDS_A_MOVE)
            world.run(SECONDS_BETWEEN_HANDS)
            is_played_out = len(people[0].update.view.play.tricks) == 8
            deal_next(people)
            costs += [guest.network.bytes for guest in people[1:] if is_played_out]
    return costs


if __name__ == "__main__":
    for preset in PRESETS:
        costs = [cost for seed in range(5) for cost in bytes_for_hands(seed, 1, preset)]
        print(f"{preset}: {mean(costs) / 1000:.0f} KB a hand, and at most {max(costs) / 1000:.0f}")
