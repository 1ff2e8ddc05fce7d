"""What each secret would be worth to the expert, which shows where better inference could gain.

    python -m tests.benchmarks.peeking play --deals 300
    python -m tests.benchmarks.peeking bidding --deals 1000

Only this benchmark ever peeks. In the play, a side that is shown a secret meets one that is not,
over duplicate deals. In the bidding, the opener is shown it before the first bid.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from game.bots.arena import ArenaHand, Entrant, decision_seed, summary
from game.bots.bid_features import SCORE_CHANGES
from game.bots.kernel.build import native_library
from game.bots.runner.files import FOLDER
from game.bots.training.auction_tree import AuctionTree
from game.bots.training.auctions import Auctions, Decisions, shuffled_packs
from game.bots.training.kernel import TrainingKernel
from game.bots.training.learn_bidding import score_changes_of
from game.engine import Rules
from game.engine.cards import WHOLE_PACK
from game.engine.dealing import first_hand
from game.engine.seats import SIDES
from game.engine.view import view_of

# The seats whose cards are shown, counted from the peeker's, and whether the trump is.
PEEKS = {
    "the trump": ((), True),
    "the partner's cards": ((2,), False),
    "the opponents' cards": ((1, 3), False),
    "everything": ((1, 2, 3), True),
}
GAINS = np.array([ours - theirs for ours, theirs in SCORE_CHANGES])
WORLDS = 12  # deals of the unseen cards, to choose a bid by and again to judge it by


def peeking_view(hand, seat, peek):
    view, (steps, sees_trump) = view_of(hand, seat), peek
    if view.phase != "play" or view.single is not None:
        return view
    lacks, trump = list(view.play.lacks), view.trump
    for other in (seat.clockwise(step) for step in steps):
        lacks[other] = WHOLE_PACK - hand.cards_of(other)
    if sees_trump:
        trump = trump._replace(suit=hand.trump.suit, card=hand.trump.card)
    return view._replace(trump=trump, play=view.play._replace(lacks=tuple(lacks)))


def play_hand(bot, rules, name, peek, side):
    hand = first_hand(rules, name)
    while pending := hand.pending:
        seat = pending.seat
        view = peeking_view(hand, seat, peek) if seat.side is side else view_of(hand, seat)
        hand.apply(seat, bot.decide(view, decision_seed(hand, name)))
    return ArenaHand(hand.outcome.gain_for(side), hand.outcome.result, None, 0, (0, 0))


def probe_play(args):
    bot, names = Entrant.parse(args.bot), [f"peeking/{number}" for number in range(args.deals)]
    for title, peek in PEEKS.items():
        deals = [tuple(play_hand(bot, args.rules, n, peek, side) for side in SIDES) for n in names]
        share = summary(deals)["share"]
        print(
            f"{title:<22} {share['mean']:.1%} of hands ({share['low']:.1%} to {share['high']:.1%})"
        )


def redealt(packs, kept_seats, rng):
    """Each pack in 2 * WORLDS ways, which share only these seats' first four cards."""
    worlds = np.repeat(packs, 2 * WORLDS, axis=0)
    is_unseen = np.ones(packs.shape[1:], bool)
    is_unseen[0, list(kept_seats)] = False
    worlds[:, is_unseen] = rng.permuted(worlds[:, is_unseen], axis=1)
    return worlds


def opening_gains(kernel, tree, rules, packs, action, rng):
    """The opener's game points in each deal after this first action, or after its own."""
    auctions = Auctions(tree, {rules: 1.0}, len(packs), rng, packs)
    auctions.bidders.make_all_ours()
    if action is not None:
        auctions.take(np.arange(len(packs)), np.full(len(packs), action))
    auctions.bid(kernel, noise=0.0, exploration=0.0)
    opener = Decisions(None, np.arange(len(packs)), np.zeros(len(packs), int))
    return (score_changes_of(auctions, opener, kernel) @ GAINS).reshape(-1, 2, WORLDS).mean(axis=2)


def probe_bidding(args):
    rules = args.rules.having("direction", "clockwise").having("redeal_pointless", "off")
    rng, tree = np.random.default_rng(2), AuctionTree([rules.having("single_hand", "off")])
    actions = np.flatnonzero(tree.nodes["weighed"][tree.roots[0]])
    with TemporaryDirectory() as scratch:
        native_library(library := Path(scratch, "kernel.so"))
        kernel = TrainingKernel(library, [path.read_bytes() for path in FOLDER.glob("*.net")])
    packs = shuffled_packs(args.deals, rng)
    for title, (steps, _) in list(PEEKS.items())[1:]:
        worlds = redealt(packs, (0, *steps), rng)
        gains = np.array([opening_gains(kernel, tree, rules, worlds, a, rng) for a in actions])
        chosen = gains[gains[:, :, 0].argmax(axis=0), np.arange(args.deals), 1]
        gain = chosen - opening_gains(kernel, tree, rules, worlds, None, rng)[:, 1]
        margin = 1.96 * gain.std() / args.deals**0.5
        print(f"{title:<22} {gain.mean():+.3f} game points a hand (give or take {margin:.3f})")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=["play", "bidding"])
    parser.add_argument("--rules", type=Rules.parse, default="contest")
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--bot", default="expert:1000", help="as the arena names it")
    args = parser.parse_args()
    (probe_play if args.part == "play" else probe_bidding)(args)


if __name__ == "__main__":
    main()
