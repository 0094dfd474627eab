"""The buttons under the hand, and the spots that make a hinted move."""

from collections.abc import Sequence

from monumental_gui.engine import Option
from monumental_gui.engine.words import message_in
from monumental_gui.games.antiquity import Action, preview_history
from monumental_gui.games.antiquity.model import options as o
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.proposal import summary
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.kit import ButtonRow, Text, Tip, tr, trn

_BUTTONS: dict[type[Option], Action] = {
    o.FoundMonument: "build",
    o.ExtendMonument: "extend",
    o.ScoreSymbol: "score",
    o.BuyExtraAction: "extra_action",
    o.WriteHistory: "history",
}


def action_rows(situation: Situation) -> list[ButtonRow]:
    return [
        _build_button(situation),
        _button(
            situation, "extend", tr("Extend"), "mdi6.layers-plus", tr("Add cards to a monument of yours.")
        ),
        _score_button(situation),
        _extra_action_button(situation),
        _history_button(situation),
    ]


def _build_button(situation: Situation) -> ButtonRow:
    numbers = situation.rules.numbers
    about = tr(
        "Lay down cards of one monument: at least {first} as its first builder, {second} as its second."
    ).format(first=numbers.first_builder, second=numbers.second_builder)
    return _button(situation, "build", tr("Build"), "mdi6.pillar", about)


def _score_button(situation: Situation) -> ButtonRow:
    name: Text
    if situation.score:
        points = situation.score.points
        name = tr("Score {points}").format(points=looks.signed(points))
        about = trn(
            "The cards marked in your monuments bring you {n} point.",
            "The cards marked in your monuments bring you {n} points.",
            points,
        ).format(n=points)
    else:
        discards = situation.rules.numbers.discards
        name = message_in("verb", "Score")
        about = trn(
            "Discard {n} card with the same symbol, and score every card with it in your monuments.",
            "Discard {n} cards with the same symbol, and score every card with it in your monuments.",
            discards,
        ).format(n=discards)
    if situation.rules.is_duel:
        about += "\n" + tr("In the duel, each symbol pays you only once.")
    return _button(situation, "score", name, "mdi6.trophy", about)


def _extra_action_button(situation: Situation) -> ButtonRow:
    discards = situation.rules.numbers.discards
    about = trn(
        "Discard {n} card with the same symbol, and take one more action this turn.",
        "Discard {n} cards with the same symbol, and take one more action this turn.",
        discards,
    ).format(n=discards)
    return _button(situation, "extra_action", tr("Fourth action"), "mdi6.plus-circle", about)


def _button(situation: Situation, action: Action, name: Text, glyph: str, about: str) -> ButtonRow:
    offer = situation.offer(action, situation.selected)
    return ButtonRow(
        keys.action(action),
        name,
        "primary" if offer.choices else "secondary",
        glyph,
        offer=offer,
        tip=Tip(lines=(about,)),
        topic=looks.rules_topic("The fourth action" if action == "extra_action" else "A monument turn"),
    )


def _history_button(situation: Situation) -> ButtonRow:
    offer = situation.offer("history")
    lines = [tr("Spend a historian and your whole turn to take a card from each opponent's monument.")]
    if offer.choices and (preview := preview_history(situation.game, situation.moment.viewer)):
        offer = situation.gesture(
            tr("Click to see it before you decide"), situation.selection.propose_history
        )
        lines.append(summary(preview))
    return ButtonRow(
        keys.action("history"),
        tr("History…"),
        glyph=looks.HISTORIAN,
        offer=offer,
        tip=Tip(lines=tuple(lines)),
        topic=looks.rules_topic("A historian turn"),
    )


def keys_of(choices: Sequence[Option]) -> list[str]:
    """The cards of a move, and then its button."""
    cards = (o.DrawFaceUp, o.LayCard, o.DiscardFromHand)
    found = [keys.card(choice.card) for choice in choices if isinstance(choice, cards)]
    if action := _BUTTONS.get(type(choices[0])):
        found.append(keys.action(action))
    if action == "history":
        found.append(keys.CONFIRM_HISTORY)
    return [keys.DECK] if isinstance(choices[0], o.DrawFromDeck) else found
