from itertools import pairwise

import pytest

from game.engine.record import read_record
from game.engine.rules import PRESETS
from game.online.session import DealCheck
from game.store.saves import GameKind
from tests.online.people import finish_match, sit_down


@pytest.mark.parametrize(("count", "preset"), list(zip((2, 3, 4, 1), PRESETS, strict=True)))
def test_a_whole_match_with_no_gap_and_every_deal_checked(world, count, preset):
    people = sit_down(world, count, f"{preset} target=2")
    finish_match(people)
    records = {u.game.hand_id: u.record for u in people[0].updates if u.record}
    for person in people:
        assert {u.game.hand_id: u.record for u in person.updates if u.record} == records
        assert {person.session.deal_check(hand_id) for hand_id in records} == {DealCheck.FAIR}
        assert {u.view.seat for u in person.updates} == {person.status.seat}
        for before, after in pairwise(person.updates):
            is_same = before.game.hand_id == after.game.hand_id
            assert len(after.view.turns) - len(before.view.turns) * is_same in (0, is_same)
        game, totals = person.update.game, person.profile.statistics()
        assert (game.kind, game.hint_work, game.has_undo) == (GameKind.ONLINE, 0, False)
        assert (totals.hands, totals.matches) == (len(records), 1)
        assert {recent.seat for recent in totals.recent} == {person.status.seat}
        assert person.update.has_ended and person.seen_status == person.status
        assert set(person.storage) == {"online", "statistics"}
    for before, after in pairwise(map(read_record, records.values())):
        assert after.score_before == before.score
