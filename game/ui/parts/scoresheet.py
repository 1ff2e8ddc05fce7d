"""A match's scoresheet, a row for each hand: who bid what, what they took, and the score."""

from typing import Final

from game.store.scoresheet import ScoreLine
from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.parts.naming import Names, short_name
from game.ui.parts.portraits import draw_portrait

ROW: Final = 28  # a row's height, and the heading's
_NUMBER, _TOOK, _SCORE = 22, 56, 48


def draw_heading(scene: Scene, names: Names, area: Area) -> None:
    _, bid, took, *scores = _cells(area)
    scene.text(scene.words("sheet.bid"), bid, 14, theme.MADDER, align=0, read=False)
    scene.text(scene.words("sheet.took"), took, 14, theme.MADDER, read=False)
    for (side, name), cell in zip(names.sides(), scores, strict=True):
        if names.is_us_and_them:
            scene.text(name, cell, 14, theme.MADDER, read=False)
        else:
            for seat, place in zip(side.seats, cell.centred(40, 20).columns(2), strict=True):
                draw_portrait(scene, place, names.players[seat])
    sides = (name for _, name in names.sides())
    scene.tell(", ".join([scene.words("sheet.bid"), scene.words("sheet.took"), *sides]))


def draw_line(scene: Scene, names: Names, line: ScoreLine, area: Area) -> None:
    words, (number, bid, took, *scores) = scene.words, _cells(area)
    if line.number % 2 == 0:
        scene.box(area, theme.SAND, 6)
    scene.text(words.say(line.number + 1), number, 12, theme.FADED, read=False)
    said, result = _story(scene, names, line), ""
    if line.bidder is None:
        ink = theme.MADDER if line.blamed else theme.FADED
        scene.text(said, bid._replace(w=took.right - bid.x), 14, ink, 0, elide=True, read=False)
    else:
        face, bid = bid.cut_left(24, 5)
        draw_portrait(scene, face.centred(24, 24), names.players[line.bidder])
        scene.text(said, bid, 15, theme.INK, align=0, elide=True, read=False)
        result, ink = ("✓", theme.GREEN) if line.change > 0 else ("✕", theme.MADDER)
        result = f"{words.say(line.taken)} {result}" if line.bid else result
        scene.text(result, took, 15, ink, read=False)
    totals = [words.signed(line.score[side]) for side, _ in names.sides()]
    for (side, _), total, cell in zip(names.sides(), totals, scores, strict=True):
        has_moved = line.bidder is not None and line.bidder.side is side
        ink = theme.INK if has_moved else theme.FADED
        scene.text(total, cell, 18 if has_moved else 14, ink, heavy=has_moved, read=False)
    scene.tell(", ".join(filter(None, [words.say(line.number + 1), said, result, *totals])))


def _cells(area: Area) -> list[Area]:
    number, rest = area.cut_left(_NUMBER, 2)
    scores, rest = rest.cut_right(2 * _SCORE)
    took, bid = rest.cut_right(_TOOK)
    return [number, bid, took, *scores.columns(2)]


def _story(scene: Scene, names: Names, line: ScoreLine) -> str:
    words = scene.words
    if line.blamed:
        who = ", ".join(map(names.seat, line.blamed))
        return words("sheet.cheated" if line.change else "sheet.left", name=who)
    if line.bidder is None:
        return words("result.annulled")
    bid = words.say(line.bid) if line.bid else words("sheet.alone")
    if line.needed != line.bid:
        bid = words("sheet.with_pair", bid=line.bid, n=line.needed)
    return f"{bid} · {short_name(names.seat(line.bidder))}"
