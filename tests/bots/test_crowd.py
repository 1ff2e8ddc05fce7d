"""Training plays thousands of hands as arrays. They must be the hands that the bots imagine."""

import random

import numpy as np
from game.bots.features import play_features
from game.bots.masks import DECK, SUIT_MASKS
from game.bots.playout import CALL, moves_in
from game.bots.prospects import prospect_features
from game.bots.training.crowd import Crowd
from game.bots.training.polish import Contracts, outlook_of, take_turn
from game.bots.training.selfplay import at_first_lead, auctions

from game import ASSETS
from game.bots.training import crowd_features
from game.bots.training.model import unpacked
from game.engine.phases import Phase
from game.engine.scoring import Result

BIDDING = unpacked((ASSETS / "tables/bidding.bin").read_bytes())


def test_a_crowd_plays_and_is_seen_as_its_playouts_are():
    rng = random.Random(7)
    hands, _ = auctions(BIDDING, 600, rng, explore=0.5)
    states = [at_first_lead(hand) for hand in hands if hand.phase is Phase.PLAY]
    crowd = Crowd.of(states)
    assert crowd.by_seventh.any() and crowd.forced.any() and crowd.must_overtrump.any()

    def choose(asked):
        options, (rows, orders) = crowd.options(), crowd_features.play_features(crowd)
        whole = crowd_features.prospect_features(crowd)
        moves = np.zeros(len(states), int)
        for index in np.flatnonzero(asked):
            state = states[index]
            assert options[index] == state.options()
            assert (rows[index].tobytes(), orders[:, index].tolist()) == play_features(state)
            assert state.trick or whole[index].tobytes() == prospect_features(state)
            choices = moves_in(state.options())
            shy = [move for move in choices if move != CALL or index % 3] or choices
            moves[index] = move = rng.choice(shy)
            state.play(move)
        return moves

    while crowd.tricks < 8:
        take_turn(crowd, choose)
    ends = outlook_of([], crowd)
    results = [tuple(Result)[row.argmax()] for row in ends[:, :3]]
    assert results == [state.outcome().result for state in states]
    assert set(results) == set(Result)
    assert ends[:, 3].tolist() == [state.points[state.terms.bidder & 1] for state in states]


def test_a_second_deal_drawn_again_is_a_whole_pack():
    crowd = Contracts(BIDDING, 400, 3).deal(2000, np.random.default_rng(3))
    hands = crowd.with_face_down()
    assert (np.bitwise_count(hands) == 8).all() and (hands.sum(axis=0) == DECK).all()
    assert crowd.by_seventh.any() and ((crowd.face_down != 0) == crowd.by_seventh).all()
    assert not (crowd.face_down & ~np.array(SUIT_MASKS)[crowd.trump]).any()
