"""Two devices' histories as one. Merging the same history again changes nothing."""

from game.engine.record import read_record
from game.engine.scoring import match_winner
from game.store.counts import Counts, OldCounts
from game.store.grades import latest
from game.store.statistics import MATCHES_REMEMBERED, RECENT, SCORESHEETS, Recent, Statistics


def may_overlap(ours: Statistics, theirs: Statistics) -> bool:
    """Whether old totals might be an earlier copy of others, with no hand in common to tell by."""
    unknown = (old for old in theirs.old if _place_of(old, ours.old, False) is None)
    return any(_place_of(old, ours.old, True) is not None for old in unknown)


def merged_statistics(ours: Statistics, theirs: Statistics, overlap: bool = False) -> Statistics:
    """Both histories as one. `overlap` is the player's answer where they `may_overlap`."""
    by_device = dict(ours.by_device)
    for device, counts in theirs.by_device.items():
        if counts.hands > by_device.get(device, Counts()).hands:
            by_device[device] = counts

    hands = {recent.id: recent for recent in ours.recent}
    for recent in theirs.recent:
        hands.setdefault(recent.id, recent)

    old = list(ours.old)
    for share in theirs.old:
        place = _place_of(share, ours.old, overlap)
        if place is None:
            old.append(share)
        else:
            old[place] = _joined(old[place], share, hands)

    sheets = {sheet.match: sheet for sheet in ours.scoresheets}
    for sheet in theirs.scoresheets:
        known = sheets.setdefault(sheet.match, sheet)
        if (sheet.time, len(sheet.lines)) > (known.time, len(known.lines)):
            sheets[sheet.match] = sheet

    return Statistics(
        device=ours.device,
        by_device=by_device,
        old=tuple(old),
        recent=tuple(sorted(hands.values(), key=lambda recent: -recent.time)[:RECENT]),
        scoresheets=tuple(sorted(sheets.values(), key=lambda sheet: -sheet.time)[:SCORESHEETS]),
        last_hands=_last_hands(ours.last_hands, theirs.last_hands),
        grades=latest(ours.grades | theirs.grades | ours.grades),
        climbed=max(ours.climbed, theirs.climbed),
    )


def _last_hands(ours: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    """Both lists of last hands, with their newest first, as those may still be resumed."""
    newest = [name for name in theirs[:SCORESHEETS] if name not in ours]
    return (*newest, *ours)[:MATCHES_REMEMBERED]


def _place_of(share: OldCounts, among: tuple[OldCounts, ...], overlap: bool) -> int | None:
    """Where another copy of the same history is, if there is one."""
    for place, other in enumerate(among):
        if share == other or set(share.hand_ids) & set(other.hand_ids):
            return place
    for place, other in enumerate(among if overlap else ()):
        shorter, longer = sorted((share.counts, other.counts), key=lambda counts: counts.hands)
        if shorter.hands + RECENT <= longer.hands and shorter.could_grow_into(longer):
            return place
    return None


def _joined(ours: OldCounts, theirs: OldCounts, hands: dict[str, Recent]) -> OldCounts:
    """The longer copy, with the hands that the other has played since they parted."""
    shorter, longer = sorted((theirs, ours), key=lambda share: share.counts.hands)
    counts, ids = longer
    if set(shorter.hand_ids) & set(ids):
        for name in shorter.hand_ids:
            if name in ids:
                break
            if recent := hands.get(name):
                hand = read_record(recent.record)
                winner = match_winner(hand.rules, hand.score)
                counts = counts.plus(Counts.of_hand(hand, recent.seat, recent.assisted, winner))
    return OldCounts(counts, tuple(dict.fromkeys(ours.hand_ids + theirs.hand_ids)))
