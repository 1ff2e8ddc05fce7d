"""A hand at a glance: its eight tricks, the one that decided it, and the graph of its chances."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.coach.grading import Grade
from game.coach.review import Review, Verdict
from game.engine.actions import Play
from game.engine.cards import HAND_SIZE
from game.engine.hand import Hand
from game.engine.outlook import points_wanted
from game.engine.seats import Seat
from game.engine.view import view_of
from game.ui.kit import paint, theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.parts.naming import Names, spoken_card
from game.ui.parts.race import side_ink

# Each grade has a mark as well as a colour.
MARKS: Final = {Grade.BEST: "★", Grade.GOOD: "✓", Grade.INACCURACY: "?", Grade.MISTAKE: "✕"}


def trick_ends(hand: Hand) -> list[int]:
    """How many actions had been taken as each trick was finished."""
    steps = {act.card: n for n, (_, act) in enumerate(hand.turns, 1) if isinstance(act, Play)}
    return [steps[trick.plays[-1].card] for trick in (hand.play.tricks if hand.play else ())]


def deciding_step(hand: Hand) -> int:
    """The end of the trick that gave the winners their points, or else the hand's last action."""
    view, taken = view_of(hand, Seat.SOUTH), [0, 0]
    for trick, step in zip(view.play.tricks, trick_ends(hand), strict=True):
        side = trick.winner.side
        taken[side] += trick.points
        has_won = view.outcome and view.outcome.gain_for(side) > 0
        if has_won and view.contract and taken[side] >= (points_wanted(view, side) or 0):
            return step
    return len(hand.turns)


def draw_tricks(
    scene: Scene,
    area: Area,
    review: Review,
    names: Names,
    step: int,
    go_to: Callable[[int], object],
) -> None:
    """Draw each trick's cards, and its points in the colour of the side that took it."""
    words, hand, began = scene.words, review.hand, 0
    tricks = hand.play.tricks if hand.play else ()
    cells = area.columns(HAND_SIZE, 2)
    for cell in cells[len(tricks) :]:
        scene.box(cell, theme.PANEL, 7)
    for number, (trick, end, cell) in enumerate(
        zip(tricks, trick_ends(hand), cells, strict=False), 1
    ):
        began = began or end - len(trick.plays)
        if began < step <= end:
            scene.box(cell.inset(-2.5), theme.FOCUS, 9)
        scene.box(cell, theme.IVORY, 7)
        foot, cards = cell.cut_bottom(18)
        scene.box(foot, side_ink(trick.winner.side, names), 7)
        slips = [d.grade for d in review.decisions if began < d.number <= end and d.grade.is_bad]
        scene.text(
            words.say(trick.points) + "".join(f" {MARKS[g]}" for g in slips[:1]),
            foot,
            13,
            theme.INK,
            read=False,
        )
        for (seat, card), line in zip(
            trick.plays, cards.inset(2, 1).rows(len(hand.deal)), strict=False
        ):
            if seat is trick.winner:
                scene.box(line, theme.SAND, 4)
            scene.text(
                card.pretty,
                line.inset(0, -2),
                min(14, line.h + 1),
                scene.theme.inks[card.suit],
                read=False,
            )
        said = words("news.trick", name=names.seat(trick.winner), n=trick.points)
        played = ", ".join(spoken_card(words, card) for _, card in trick.plays)
        label = f"{words.say(number)}. {played}. {said}"
        scene.controls.append(Control(f"trick-{number}", label, cell, partial(go_to, end)))
        began = end


def draw_graph(scene: Scene, area: Area, review: Review, step: int, shown: Verdict | None) -> None:
    words, length = scene.words, len(review.hand.turns)
    scene.box(area, theme.PANEL, 12)
    caption, plot = area.inset(12, 5).cut_top(18, 2)
    plot = plot._replace(h=plot.h - 4)
    known = [chance for number, chance in review.chances.items() if number <= step]
    known += [shown.chance] if shown else []
    is_known = known and (review.progress == 1 or step <= max(review.chances, default=0) or shown)
    figure = f": {words.percent(known[-1])}" if is_known else ""
    scene.text(words("review.chances") + figure, caption, 13, theme.MIST, 0)
    if review.progress < 1:
        widgets.bar(scene, caption.cut_right(50)[0].centred(50, 6), review.progress)
    scene.picture(plot.centred(plot.w, 1), paint.stitches, theme.THREAD)
    points = tuple((number / length, chance) for number, chance in review.chances.items())
    scene.picture(plot, paint.graph, points, scene.px(2))
    scene.box(Area(plot.x + plot.w * step / length - 1, plot.y, 2, plot.h), theme.PAPER, 0)
    for decision in review.decisions:
        x = plot.x + plot.w * decision.step / length
        y = plot.bottom - plot.h * decision.chance
        size, ink = (11, theme.FLAME) if decision.grade.is_bad else (6, theme.PAPER)
        scene.box(Area.around(x, y, size, size), ink, size)
