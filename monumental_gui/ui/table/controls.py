"""What the table screen says and offers: in play, in a replay and at the end."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from monumental_gui.ui.kit import ButtonRow, Offer, theme, tr
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.table.bars import Words
from monumental_gui.ui.table.contract import Moment
from monumental_gui.ui.table.replay import Replay
from monumental_gui.ui.table.score_sheet import verdict

if TYPE_CHECKING:
    from monumental_gui.ui.table.screen import TableScreen


def deciding_seat(screen: TableScreen, moment: Moment[Any]) -> int:
    """Whose move it is, or -1 when the game is over."""
    decision = screen.match.game.decision
    if screen.replay or screen.session.playing_back:
        return int(moment.game.state.active)
    return decision.seat if decision else -1


def words(screen: TableScreen, moment: Moment[Any]) -> Words:
    session = screen.session
    if replay := screen.replay:
        text = tr("Replay: decision {at} of {last}").format(at=replay.at, last=replay.last)
        return Words(text, "mdi6.history")
    if session.over:
        return Words(f"{verdict(moment.game, moment.seats)}.", "mdi6.crown", theme.ACCENT)
    look = moment.seats[deciding_seat(screen, moment)]
    other = ""
    if session.playing_back:
        text = tr("{name} is playing.")
    elif session.curtained:
        text = tr("{name} is next.")
    elif not moment.live:
        text = tr("{name} is thinking…")
    elif session.decides_for is None:
        text = tr("{name}: {prompt}.")
    else:
        text, other = tr("{name}, for {other}: {prompt}."), moment.seats[session.decides_for].name
    prompt = str(screen.table.prompt(moment)).rstrip(".") if moment.live else ""
    text = text.format(name=look.name, other=other, prompt=prompt)
    return Words(text, look.glyph, look.colour, _note(screen, moment), theme.FLASH)


def _note(screen: TableScreen, moment: Moment[Any]) -> str:
    if moment.live and moment.inspected != moment.viewer:
        return tr("You are looking at {name}. Esc goes back.").format(
            name=moment.seats[moment.inspected].name
        )
    return tr("Hint: {why}").format(why=hint.why) if (hint := screen.session.hint) else ""


def buttons(screen: TableScreen, moment: Moment[Any]) -> list[ButtonRow]:
    if screen.replay:
        return _replay_buttons(screen, screen.replay)
    session, match = screen.session, screen.match
    no_redo = "" if match.can_redo else tr("Nothing has been taken back.")
    history = [
        button("undo", tr("Undo"), session.undo, unless=match.why_no_undo),
        button("redo", tr("Redo"), session.redo, unless=no_redo),
    ]
    if session.over:
        return [*history, button("scores", tr("Final score"), screen.show_scores, "primary")]
    busy = tr("A hint is on its way.") if session.adviser.busy else ""
    about = tr("Shows what a hard rival would do.")
    hint = button("hint", tr("Hint"), session.ask_for_hint, unless=moment.waiting or busy, tip=about)
    return [*_passing_buttons(screen, moment), hint, *history, *_end_turn(screen, moment)]


def ways_on(screen: TableScreen) -> list[ButtonRow]:
    """The score sheet's buttons."""
    return [
        button("scores:again", tr("Play the same seed again"), screen.play_again),
        button("scores:replay", tr("Replay"), screen.open_replay),
        button("scores:charts", tr("Charts"), screen.charts_wanted.emit),
        button("scores:new", tr("New game"), screen.new_game_wanted.emit, "primary"),
    ]


def _passing_buttons(screen: TableScreen, moment: Moment[Any]) -> list[ButtonRow]:
    """Left of those that are always there, so that none of these moves from under the pointer."""
    session = screen.session
    if session.curtained:
        return []
    if not moment.live:
        thinking = "" if session.playing_back else tr("The rival is still thinking.")
        return [
            button("next", tr("Next"), session.playback.step, glyph="mdi6.play", unless=thinking),
            button("skip", tr("Skip"), session.skip, glyph="mdi6.fast-forward", tip=tr("To your next move.")),
        ]
    rows = list(screen.table.buttons(moment))
    if session.decides_for is not None:
        delegate = partial(screen.preferences.change, decide_for_others=True)
        about = tr("The program will pick at random. The Settings menu switches this off again.")
        rows.insert(0, button("always-decide", tr("Always decide these for me"), delegate, tip=about))
    return rows


def _end_turn(screen: TableScreen, moment: Moment[Any]) -> list[ButtonRow]:
    offer = screen.table.end_turn(moment)
    if offer is None:
        return []
    if not moment.live:
        offer = Offer(reason=moment.waiting)
    elif screen.warning.isVisible():
        # Bare, because a tip would cover the warning's buttons.
        offer = Offer((screen.gestures.end_turn,))
    elif offer.choices:
        offer = replace(offer, choices=(screen.gestures.end_turn,), verb=tr("Click to end your turn"))
    return [ButtonRow("end-turn", tr("End turn"), "primary", offer=offer)]


def _replay_buttons(screen: TableScreen, replay: Replay) -> list[ButtonRow]:
    begin = tr("This is the beginning.") if replay.is_at_beginning else ""
    end = tr("This is the latest moment.") if replay.is_at_end else ""
    steps = (
        ("turn-back", tr("Previous turn"), replay.turn_back, "mdi6.skip-previous", begin),
        ("step-back", tr("Step back"), partial(replay.step, -1), "mdi6.chevron-left", begin),
        ("step-on", tr("Step on"), partial(replay.step, 1), "mdi6.chevron-right", end),
        ("turn-on", tr("Next turn"), replay.turn_on, "mdi6.skip-next", end),
    )
    nothing_follows = tr("No decision has been made since.") if replay.at == replay.last else ""
    about = tr("Begins a copy of this game here. It is marked as free rewind.")
    return [
        *(button(key, name, act, "icon", glyph, unless=why) for key, name, act, glyph, why in steps),
        button("play-on", tr("Play on from here"), screen.play_on, unless=nothing_follows, tip=about),
        button("leave-replay", tr("Back to the game"), screen.leave_replay, "primary"),
    ]
