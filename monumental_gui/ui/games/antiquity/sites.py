"""The monuments as rows: who has built each, with which cards, and how famous it is."""

from typing import Literal, NamedTuple

from monumental_gui.games.antiquity import (
    Action,
    Monument,
    Share,
    builders,
    cards_to_join,
    second_builder_may_join,
    shares,
)
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.cards import CardRow, card_tip, vacancy
from monumental_gui.ui.games.antiquity.scene import Scene
from monumental_gui.ui.kit import Offer, Row, Tip, tr
from monumental_gui.ui.table.contract import SeatLook


class Builder(NamedTuple):
    look: SeatLook
    points: int


class SiteRow(Row, frozen=True):
    monument: str
    title: str
    # The leading one first.
    builders: tuple[Builder, ...]
    vacancy: str
    # How many cards a new builder lays down; 0 if none can come.
    wanted: int
    held: int
    dimmed: bool


class FameRow(Row, frozen=True):
    values: tuple[str, ...]
    fame: int
    # After the proposed history.
    promised: int


class LaidRow(CardRow, frozen=True, kw_only=True):
    site: int
    lane: int
    # From the bottom of a stack of `height` cards.
    depth: int
    height: int
    fate: Literal["", "counts", "taken"]


def site_row(scene: Scene, monument: Monument) -> SiteRow:
    game, id, moment = scene.game, monument.id, scene.moment
    split, note = shares(game, id), vacancy(scene, id)
    lines = [*(_standing(scene, share) for share in split), note]
    if held := len(scene.held_of(id)):
        lines.append(tr("You hold {cards} of it.").format(cards=looks.n_cards(held)))
    return SiteRow(
        keys.monument(id),
        monument.name,
        id,
        monument.name,
        tuple(Builder(scene.seats[share.seat], share.points) for share in split),
        *_vacant_lane(scene, id),
        held,
        moment.inspected != moment.viewer and moment.inspected not in builders(game, id),
        offer=_offer(scene, id),
        tip=Tip(monument.name, tuple(lines)),
        topic=looks.monument_topic(id),
    )


def _vacant_lane(scene: Scene, monument: str) -> tuple[str, int]:
    if (fewest := cards_to_join(scene.game, monument)) is None:
        return "", 0
    if not builders(scene.game, monument):
        return tr("Not built yet"), fewest
    if second_builder_may_join(scene.game, monument):
        return tr("Open to a second builder"), fewest
    return tr("Too few cards left for a second builder"), 0


def _standing(scene: Scene, share: Share) -> str:
    words = {
        "sole": tr("{name}, with {cards}, is the sole builder: {points}."),
        "larger": tr("{name}, with {cards} up to the {highest}, has the larger share: {points}."),
        "smaller": tr("{name}, with {cards} up to the {highest}, has the smaller share: {points}."),
    }
    return words[share.part].format(
        name=scene.seats[share.seat].name,
        cards=looks.n_cards(share.cards),
        highest=share.highest,
        points=looks.n_points(share.points),
    )


def _offer(scene: Scene, monument: str) -> Offer:
    """A first click selects the monument's cards, and a second lays them."""
    held = scene.held_of(monument)
    if scene.history:
        return Offer(reason=tr("First write the history, or press Esc."))
    if scene.moment.live and not held:
        return Offer(reason=tr("You hold none of its cards."))
    action: Action = "extend" if scene.viewer in builders(scene.game, monument) else "build"
    if scene.selected <= set(held) and scene.allows(action, scene.selected):
        verb = tr("Click to build it") if action == "build" else tr("Click to extend it")
        return scene.offer(action, scene.selected, verb)
    if scene.allows(action, held):
        return scene.gesture(tr("Click to select your cards of it"), scene.selection.select, held)
    return scene.offer(action, held)


def fame_row(scene: Scene, monument: Monument) -> FameRow:
    numbers, id = scene.rules.numbers, monument.id
    sole = [str(value) for value in numbers.sole_builder]
    split = [f"{more}/{less}" for more, less in zip(numbers.larger_share, numbers.smaller_share, strict=True)]
    fame = scene.state.fame.get(id, 0)
    rises = scene.history.fame if scene.history else ()
    name = tr("{monument}: fame {n} of {top}").format(
        monument=monument.name, n=fame, top=scene.rules.top_fame
    )
    lines = (
        name,
        tr("Fame rises with every page that a historian takes from it, and pays at the end."),
        tr("A sole builder: {values}").format(values=", ".join(sole)),
        tr("Two builders: {values}").format(values=", ".join(split)),
    )
    return FameRow(
        keys.fame(id),
        name,
        tuple(split if len(builders(scene.game, id)) > 1 else sole),
        fame,
        next((rise.after for rise in rises if rise.monument == id), fame),
        tip=Tip(lines=lines),
        topic=looks.rules_topic("The final score"),
    )


def laid_rows(scene: Scene, site: int, monument: Monument) -> list[LaidRow]:
    taken = [page.card for page in scene.history.pages] if scene.history else []
    counting = scene.score.cards if scene.score else ()
    rows = []
    for lane, share in enumerate(shares(scene.game, monument.id)):
        stack = scene.state.players[share.seat].monuments[monument.id]
        lines = [tr("Laid by {name}.").format(name=scene.seats[share.seat].name)]
        for depth, card in enumerate(stack):
            if len(stack) <= scene.rules.numbers.disrepair:
                lines.append(tr("In disrepair: historians leave it alone."))
            elif card == stack[-1]:
                lines.append(tr("On top: a historian would take it."))
            face = scene.face(card)
            rows.append(
                LaidRow(
                    keys.card(card),
                    face.spoken,
                    face,
                    site=site,
                    lane=lane,
                    depth=depth,
                    height=len(stack),
                    fate="taken" if card in taken else "counts" if card in counting else "",
                    tip=card_tip(face, *dict.fromkeys(lines)),
                    topic=looks.monument_topic(monument.id),
                )
            )
    return rows
