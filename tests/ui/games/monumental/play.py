"""A player who knows no rules, and clicks or keys whatever glows."""

from random import Random

from monumental_gui import Match, new_game
from monumental_gui.ui.kit import RowModel
from monumental_gui.ui.kit.scene.audit import item_texts
from tests.ui import hands

EVERYTHING = ["heroes", "monsters:6", "renaissance"]


def open_game(window, seats=("human", "automa"), seed=3, **options):
    window.play(Match(new_game(seats, seed, **options)))
    return window.stage


def open_table(window, table):
    """Shows an arranged moment of play."""
    table.game.on_event = None
    window.play(Match(table.game))
    return window.stage


def glowing(stage):
    """What can be chosen on the table itself, and the two buttons that are moves."""
    spots = [item for item in stage.table.walk() if getattr(item, "can_choose", False)]
    on_table = {
        spot.row.key for spot in spots if spot.row.offer.leads_on or not callable(spot.row.offer.choices[0])
    }
    return [key for key in hands.choosable(stage) if key in on_table or key in ("progress", "end-turn")]


def written_on(stage, key):
    """The texts that the spot shows whole."""
    spot = stage.spot(key)
    return [text.text for text in item_texts(spot) if text.item is spot and not text.cut_short]


def by_mouse(stage, key):
    # A hand moves between clicks; a second click on the very spot would be taken for a double click.
    hands.click(stage, stage.top_bar.status.stage_rect.center())
    hands.click(stage, key)


def by_keys(stage, key):
    hands.tab_to(stage, key)
    hands.press(stage, "Return")


def appeal(key):
    """Idle walks are taken less often than the rest, and a Hero, who is seldom affordable, at once."""
    if key.startswith(("piece:", "explorer:", "end-turn")):
        return 1
    return 500 if key.startswith("hero:") else 12


def moves(stage, seed=0, act=by_mouse):
    """Plays to the end, pausing before each gesture."""
    dice = Random(seed)
    while not stage.session.over:
        if stage.session.curtained:
            act(stage, "curtain")
        yield stage.match.game.decision
        keys, before = glowing(stage), stage.match.decisions
        act(stage, dice.choices(keys, [appeal(str(key)) for key in keys])[0])
        if stage.table.sheets.policies.isVisible():
            act(stage, dice.choice([key for key in glowing(stage) if key.startswith("policy:")]))
        assert stage.match.decisions > before


def models(stage):
    """Every item model of the table and its parts."""
    holders = (stage, *stage.root.walk(hidden=True))
    return list(
        {
            id(one): one for item in holders for one in vars(item).values() if isinstance(one, RowModel)
        }.values()
    )
