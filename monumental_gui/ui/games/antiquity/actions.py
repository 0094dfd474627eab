"""The buttons under the hand, the prompt that goes with them, and the spots that make a hinted move."""

from collections.abc import Sequence

from monumental_gui.engine import Option
from monumental_gui.games.antiquity import Action, move_begun, preview_history, why_not
from monumental_gui.games.antiquity.model import options as o
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.proposal import summary
from monumental_gui.ui.games.antiquity.scene import Scene
from monumental_gui.ui.kit import ButtonRow, Tip, tr

_BUTTONS: dict[type[Option], Action] = {
    o.FoundMonument: "build",
    o.ExtendMonument: "extend",
    o.ScoreSymbol: "score",
    o.BuyExtraAction: "extra_action",
    o.WriteHistory: "history",
}


def action_rows(scene: Scene) -> list[ButtonRow]:
    numbers = scene.rules.numbers
    pair = tr("Discard {cards} with the same symbol").format(cards=looks.n_cards(numbers.discards))
    build = tr(
        "Lay down cards of one monument: at least {first} as its first builder, {second} as its second."
    )
    build = build.format(first=numbers.first_builder, second=numbers.second_builder)
    score, scores = (
        tr("Score"),
        tr("{pair}, and score every card with it in your monuments.").format(pair=pair),
    )
    if scene.score:
        score = tr("Score {points}").format(points=looks.signed(scene.score.points))
        scores = tr("The cards marked in your monuments bring you {points}.").format(
            points=looks.n_points(scene.score.points)
        )
    extra = tr("{pair}, and take one more action this turn.").format(pair=pair)
    return [
        _button(scene, "build", tr("Build"), "mdi6.pillar", build),
        _button(scene, "extend", tr("Extend"), "mdi6.layers-plus", tr("Add cards to a monument of yours.")),
        _button(scene, "score", score, "mdi6.trophy", scores),
        _button(scene, "extra_action", tr("Fourth action"), "mdi6.plus-circle", extra),
        _history_button(scene),
    ]


def _button(scene: Scene, action: Action, name: str, glyph: str, about: str) -> ButtonRow:
    offer = scene.offer(action, scene.selected)
    return ButtonRow(
        keys.action(action),
        name,
        "primary" if offer.choices else "secondary",
        glyph,
        offer=offer,
        tip=Tip(lines=(about,)),
        topic=looks.rules_topic("The fourth action" if action == "extra_action" else "A monument turn"),
    )


def _history_button(scene: Scene) -> ButtonRow:
    offer = scene.offer("history")
    lines = [tr("Spend a historian and your whole turn to take a card from each opponent's monument.")]
    if offer.choices and (preview := preview_history(scene.game, scene.moment.viewer)):
        offer = scene.gesture(tr("Click to see it before you decide"), scene.selection.propose_history)
        lines.append(summary(preview))
    return ButtonRow(
        keys.action("history"),
        tr("History…"),
        glyph=looks.HISTORIAN,
        offer=offer,
        tip=Tip(lines=tuple(lines)),
        topic=looks.rules_topic("A historian turn"),
    )


def prompt(scene: Scene) -> str:
    if scene.history:
        if not scene.history.pages:
            return tr("this history has no pages. Write it all the same, or press Esc")
        return tr("write this history, or press Esc")
    if move_begun(scene.game):
        return tr("select the rest of the cards, and finish the move that you have begun")
    if scene.selected:
        return _selection_prompt(scene)
    if scene.allows("end_turn"):
        return (
            tr("end your turn, or select a pair to buy a fourth action")
            if _may_buy(scene)
            else tr("end your turn")
        )
    if scene.allows("history"):
        return tr("draw a card, select cards to play, or write a history")
    return tr("draw a card, or select cards to play")


def _may_buy(scene: Scene) -> bool:
    return why_not(scene.game, "extra_action") is None


def _selection_prompt(scene: Scene) -> str:
    name = scene.face(min(scene.selected)).name
    deeds: dict[Action, str] = {
        "build": tr("build {monument}").format(monument=name),
        "extend": tr("extend {monument}").format(monument=name),
        "score": tr("score {points}").format(points=looks.n_points(scene.score.points if scene.score else 0)),
        "extra_action": tr("buy a fourth action"),
    }
    possible = [deed for action, deed in deeds.items() if scene.allows(action, scene.selected)]
    return tr(", or ").join(possible) or tr("select cards of one monument, or a pair with one symbol")


def keys_of(choices: Sequence[Option]) -> list[str]:
    """The cards of a move, and then its button."""
    cards = (o.DrawFaceUp, o.LayCard, o.DiscardFromHand)
    found = [keys.card(choice.card) for choice in choices if isinstance(choice, cards)]
    if action := _BUTTONS.get(type(choices[0])):
        found.append(keys.action(action))
    if action == "history":
        found.append(keys.CONFIRM_HISTORY)
    return [keys.DECK] if isinstance(choices[0], o.DrawFromDeck) else found
