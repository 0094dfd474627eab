"""The built-in content as packs to start from."""

import re
from collections.abc import Sequence

from monumental_gui.content.manifest import Part
from monumental_gui.content.packs.file import FORMAT

_HEADING = """\
# As it stands, this pack changes nothing. Edit the values that differ in your box.
# A line that you delete keeps its built-in value: clear a field with `use = []`,
# and take out a record with `remove = true`.

[pack]
format = {format}
game = "{game}"
name = "{name}"

"""
# Left in, it would go on vouching for values that have been edited.
_ORIGIN = re.compile(r"^origin *=.*\n?", re.MULTILINE)


def exported(parts: Sequence[Part]) -> dict[str, str]:
    """The text of each pack by its file name. `parts` are a game, then its modules."""
    return {
        f"{part.id}-{name}": _HEADING.format(
            format=FORMAT, game=parts[0].id, name=f"{part.title} ({name.removesuffix('.toml')})"
        )
        + _ORIGIN.sub("", text)
        for part in parts
        for name, text in part.content_files().items()
    }
