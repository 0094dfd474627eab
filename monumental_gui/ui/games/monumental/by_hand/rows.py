"""The text that is to be resolved by hand, and a button for each step."""

from collections.abc import Iterator

from monumental_gui.engine.words import Text, message, sentence
from monumental_gui.games.monumental.actions.by_hand import (
    CANCEL,
    DONE,
    ArchiveOne,
    DrawOne,
    GainOne,
    HandPick,
    HandQuestion,
    HandStep,
    PayOne,
    PlaceUnit,
    RemoveUnit,
)
from monumental_gui.games.monumental.actions.typed_rules import APPLY_TYPED_RULE
from monumental_gui.games.monumental.model.resources import RESOURCES, Resource
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.looks import icon_of
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import ButtonRow, Chip, Offer, Row, Tip, tr
from monumental_gui.ui.table.marks import HAND_GLYPH, HAND_TOPIC

# By key: the step, its label and its tip.
_STEPS = {
    "draw": (DrawOne(), message("Draw"), message("Draw the top card of your deck and activate it.")),
    "archive": (ArchiveOne(), message("Archive"), message("Remove an activated Building from the game.")),
    "place": (
        PlaceUnit(),
        message("Place a unit"),
        message("Move a unit or an Outpost from your Capital to a Province of yours."),
    ),
    "remove": (
        RemoveUnit(),
        message("Remove a unit"),
        message("Send anybody's unit or Outpost from a Province back to its Capital."),
    ),
}


class StockRow(Row, frozen=True):
    chip: Chip


def heading(situation: Situation, question: HandQuestion) -> Text:
    """The eyes are on the panel when a step asks for a click elsewhere."""
    if isinstance(question, HandPick):
        return sentence(question.prompt(situation.game))
    return message("{source}, by hand", source=situation.rules.sources[question.source].title)


def wording_row(situation: Situation, question: HandQuestion) -> Row:
    tip = Tip(situation.rules.sources[question.source].title, (question.wording,))
    return Row(keys.by_hand("text"), question.wording, tip=tip, topic=HAND_TOPIC)


def stock_rows(situation: Situation, question: HandQuestion) -> Iterator[StockRow]:
    stock = situation.state.players[question.seat].stock
    for resource in situation.rules.resources:
        kind = RESOURCES[resource]
        chip = Chip(*icon_of(resource), stock[resource])
        yield StockRow(keys.by_hand(resource), kind.amount(stock[resource]), chip, tip=Tip(kind.title))


def stepper_rows(situation: Situation, question: HandQuestion, resource: Resource) -> Iterator[ButtonRow]:
    """Plus, then minus."""
    one = RESOURCES[resource].amount(1)
    for key, step, name, glyph in (
        ("gain", GainOne(resource), message("Gain {resources}", resources=one), "mdi6.plus"),
        ("pay", PayOne(resource), message("Pay {resources}", resources=one), "mdi6.minus"),
    ):
        offer = _offer(situation, question, step)
        yield ButtonRow(keys.by_hand(f"{key}:{resource}"), name, "icon", glyph, offer=offer, topic=HAND_TOPIC)


def step_rows(situation: Situation, question: HandQuestion) -> Iterator[ButtonRow]:
    """The way out comes last."""
    for key, (step, name, about) in _STEPS.items():
        offer = _offer(situation, question, step)
        yield ButtonRow(keys.by_hand(key), name, offer=offer, tip=Tip(lines=(about,)), topic=HAND_TOPIC)
    if isinstance(question, HandPick):
        yield ButtonRow(keys.by_hand("cancel"), tr("Cancel"), offer=situation.pick(CANCEL))
    else:
        done = situation.pick(DONE, tr("Click when you have done all that the text says"))
        yield ButtonRow(keys.by_hand("done"), tr("Done"), "primary", offer=done)


def _offer(situation: Situation, question: HandQuestion, step: HandStep) -> Offer:
    return situation.pick(step) or Offer(reason=_why_not(situation, question, step))


def _why_not(situation: Situation, question: HandQuestion, step: HandStep) -> Text:
    if isinstance(question, HandPick):
        return message("First {task}.", task=question.prompt(situation.game))
    return step.why_impossible(situation.game, question.seat)


def typed_rule_buttons(situation: Situation) -> Iterator[ButtonRow]:
    """One for the bottom bar, while any typed rule is in force."""
    if rules := situation.game.powers(situation.actor).typed_rules:
        lines = (message("{source}: “{text}”", source=source.title, text=text) for source, text in rules)
        yield ButtonRow(
            keys.TYPED_RULES,
            tr("By hand"),
            glyph=HAND_GLYPH,
            offer=situation.action(APPLY_TYPED_RULE, tr("Click to apply a rule by hand")),
            tip=Tip(lines=tuple(lines)),
            topic=HAND_TOPIC,
        )
