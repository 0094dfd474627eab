"""The Heroes' part of the catalogue."""

from collections.abc import Iterator
from functools import partial

from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.resources import amount_of
from monumental_gui.games.monumental.modules.heroes.cards import Hero
from monumental_gui.ui.games.monumental.cards.painting import draw_enlarged
from monumental_gui.ui.games.monumental.modules.heroes.panel import hero_key, look_of
from monumental_gui.ui.kit import tr
from monumental_gui.ui.screens.help.entries import Entry, Shelf


def shelves(rules: Ruleset) -> Iterator[Shelf]:
    heroes = rules.library.records("heroes", Hero).values()
    eras = {era.id: tr("{era} era").format(era=era.title) for era in rules.eras.values()}
    groups = {
        era: [_entry(rules, hero, era) for hero in heroes if hero.era == id] for id, era in eras.items()
    }
    yield Shelf(tr("Heroes"), groups)


def _entry(rules: Ruleset, hero: Hero, era: str) -> Entry:
    price = message("Costs {price}.", price=amount_of("gold", hero.price))
    attack = (tr("Counts as one unit in a conquest."),) if hero.attack else ()
    kind = tr("Hero · {era}").format(era=era)
    draw = partial(draw_enlarged, look_of(rules, hero))
    lines: list[Text] = [price, *hero.text(), *attack]
    return Entry(hero_key(hero.id), hero.title, kind, lines, hero, draw, "heroes#Hiring")


PREVIEWS = {Hero: lambda rules, hero: _entry(rules, hero, "")}
