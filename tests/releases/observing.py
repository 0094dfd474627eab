"""What a release made of a game or a pack, in terms that every later release must arrive at too."""

import json
from zlib import crc32

from monumental_gui import starting
from monumental_gui.content.names import folded
from monumental_gui.content.packs.file import read_pack
from monumental_gui.engine import to_data


def position(game):
    """The totals, and short fingerprints of the state and of what is on offer."""
    options = game.decision.options if game.decision else ()
    offered = sorted(json.dumps(to_data(option), sort_keys=True) for option in options)
    totals = " ".join(str(score.total) for score in game.scores())
    return f"{totals} | {game.digest()[:6]} | {crc32(''.join(offered).encode()):08x}"


def course(match):
    """Every position of the match, and who leads at its last."""
    decisions = range(match.first_decision, match.decisions + 1)
    return {"positions": [position(match.at(n)) for n in decisions], "winners": list(match.game.winners())}


def meaning(path, game, added):
    """What the pack makes of all that it names. Records whose ids are in `added` are given whole."""
    content = starting.content_of(game, [path]).data
    return {
        section: {
            id: content[section].get(id) if id in added else _named(content[section].get(id), given)
            for id, given in _entries(table, content[section])
        }
        for section, table in read_pack(path).sections.items()
    }


def added_by(path, game):
    before, after = starting.content_of(game).data, starting.content_of(game, [path]).data
    return sorted(id for section in after for id in after[section] if id not in before[section])


def _entries(table, known):
    return ((key if key in known else folded(key), given) for key, given in table.items())


def _named(value, given):
    """Whatever a pack leaves out follows the built-in content, which may be rebalanced."""
    if isinstance(value, dict) and isinstance(given, dict) and not given.get("replace"):
        return {key: _named(value.get(key), inner) for key, inner in given.items()}
    return value
