"""What the deciding player is told to do, which follows the cards selected."""

from monumental_gui.games.antiquity import move_begun, why_not
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.kit import tr, trn


def prompt(situation: Situation) -> str:
    if situation.history:
        if not situation.history.pages:
            return tr("this history has no pages. Write it all the same, or press Esc")
        return tr("write this history, or press Esc")
    if move_begun(situation.game):
        return tr("select the rest of the cards, and finish the move that you have begun")
    if situation.selected:
        return _selection_prompt(situation)
    if situation.allows("end_turn"):
        if why_not(situation.game, "extra_action"):
            return tr("end your turn")
        return tr("end your turn, or select a pair to buy a fourth action")
    if not situation.rules.has_room(situation.hand):
        if situation.allows("history"):
            return tr("your hand is full. Select cards to play, or write a history")
        return tr("your hand is full. Select cards to play")
    if situation.allows("history"):
        return tr("draw a card, select cards to play, or write a history")
    return tr("draw a card, or select cards to play")


def _selection_prompt(situation: Situation) -> str:
    points = situation.score.points if situation.score else None
    may_buy = situation.allows("extra_action", situation.selected)
    if situation.allows("build", situation.selected):
        template = _build_template(points, may_buy=may_buy)
    elif situation.allows("extend", situation.selected):
        template = _extend_template(points, may_buy=may_buy)
    else:
        template = _pair_template(points, may_buy=may_buy)
    return template.format(monument=situation.face(min(situation.selected)).name, n=points)


def _build_template(points: int | None, *, may_buy: bool) -> str:
    if points is None:
        return tr("build {monument}")
    if may_buy:
        return trn(
            "build {monument}, or score {n} point, or buy a fourth action",
            "build {monument}, or score {n} points, or buy a fourth action",
            points,
        )
    return trn("build {monument}, or score {n} point", "build {monument}, or score {n} points", points)


def _extend_template(points: int | None, *, may_buy: bool) -> str:
    if points is None:
        return tr("extend {monument}")
    if may_buy:
        return trn(
            "extend {monument}, or score {n} point, or buy a fourth action",
            "extend {monument}, or score {n} points, or buy a fourth action",
            points,
        )
    return trn("extend {monument}, or score {n} point", "extend {monument}, or score {n} points", points)


def _pair_template(points: int | None, *, may_buy: bool) -> str:
    if points is None and may_buy:
        return tr("buy a fourth action")
    if points is None:
        return tr("select cards of one monument, or a pair with one symbol")
    if may_buy:
        return trn(
            "score {n} point, or buy a fourth action", "score {n} points, or buy a fourth action", points
        )
    return trn("score {n} point", "score {n} points", points)
