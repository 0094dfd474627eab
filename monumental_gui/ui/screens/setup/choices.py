"""The map, the modules and the options."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.content import Content
from monumental_gui.engine import Setup
from monumental_gui.ui.kit import Offer, draw_panel, theme, tr
from monumental_gui.ui.kit.scene.page import Caption, Face, Placed
from monumental_gui.ui.screens.setup.draft import Draft
from monumental_gui.ui.screens.setup.parts import Toggle, stepper
from monumental_gui.ui.table.contract import GameWindow

_TALLEST = 80
_AMOUNT = 68


class _Preview(Face, frozen=True):
    entry: GameWindow
    setup: Setup | None
    content: Content

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(painter, rect, theme.WELL, self.radius)
        if self.setup:
            self.entry.draw_preview(painter, rect, self.setup, self.content)


def board(draft: Draft, body: QRectF) -> Iterator[Placed]:
    setup = None
    if draft.dealt:
        # Without the names, so that typing one does not paint the map again.
        setup = replace(
            draft.dealt.setup, seats=tuple(replace(seat, name="") for seat in draft.dealt.setup.seats)
        )
    maps = draft.maps
    preview = _Preview("preview", tr("Preview"), draft.entry, setup, draft.content)
    yield preview, body.adjusted(0, 0, 0, -70 if maps else 0)
    if not maps:
        return
    if choice := maps.get(draft.map or ""):
        name, blurb = str(choice.name), str(choice.blurb)
    else:
        drawn = maps.get(setup.map or "") if setup else None
        name, blurb = tr("Random map"), tr("This seed draws {map}.").format(map=drawn.name) if drawn else ""
    place = QRectF(body.left(), body.bottom() - 64, body.width(), 30)
    yield from stepper(
        "map", tr("Map"), name, [None, *maps], draft.map, partial(setattr, draft, "map"), place
    )
    yield Caption("map:blurb", blurb), QRectF(body.left(), place.bottom() + 2, body.width(), 34)


def modules(draft: Draft, body: QRectF) -> Iterator[Placed]:
    amounts = sum(module.amount is not None for module in draft.switchable.values())
    top, height = body.top(), min(_TALLEST, (body.height() - _AMOUNT * amounts) / len(draft.switchable))
    for id, module in draft.switchable.items():
        switch = _toggle(
            f"module:{id}",
            str(module.title),
            str(module.blurb),
            id in draft.modules,
            partial(draft.switch_module, id),
        )
        yield switch, QRectF(body.left(), top, body.width(), height - 2)
        top += height
        if (amount := module.amount) and id in draft.modules:
            now, pick = draft.modules[id], partial(draft.modules.__setitem__, id)
            place = QRectF(body.left() + 50, top, body.width() - 56, 30)
            yield from stepper(
                f"amount:{id}", str(amount.title), f"{amount.title}: {now}", amount.allowed, now, pick, place
            )
            if now > amount.advised_most:
                advice = Caption(f"advice:{id}", str(amount.advice), colour=theme.WARNING)
                yield advice, QRectF(place.left(), place.bottom() + 2, place.width(), _AMOUNT - 32)
        top += _AMOUNT * bool(amount)


def options(draft: Draft, body: QRectF) -> Iterator[Placed]:
    seats, switches = len(draft.seats), []
    for option in draft.type.options:
        on, act = option.id in draft.options, partial(draft.switch_option, option.id)
        remark = tr("Suggested for {n} seats").format(n=seats) if seats in option.suggested_for else ""
        switches.append(_toggle(f"option:{option.id}", str(option.title), str(option.blurb), on, act, remark))
    blurb = tr("Undo anything, even past what was revealed. The game is marked as such.")
    switches.append(
        _toggle("free-rewind", tr("Free rewind"), blurb, draft.free_rewind, draft.switch_free_rewind)
    )
    height = min(_TALLEST, body.height() / len(switches))
    for index, switch in enumerate(switches):
        yield switch, QRectF(body.left(), body.top() + index * height, body.width(), height - 2)


def _toggle(key: str, title: str, blurb: str, on: bool, act: Callable[[], None], remark: str = "") -> Toggle:
    spoken = (tr("{title}: on") if on else tr("{title}: off")).format(title=title)
    return Toggle(key, f"{spoken}. {blurb}", title, blurb, on, remark, offer=Offer((act,)))
