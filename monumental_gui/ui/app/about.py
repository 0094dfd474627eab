"""Credits, and the licences of what the program is built on."""

import re
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path

from PySide6.QtWidgets import QWidget

from monumental_gui import catalog
from monumental_gui.ui.kit import theme, tr
from monumental_gui.ui.kit.widgets.dialogs import InfoDialog, plain_label, reader
from monumental_gui.version import DISTRIBUTION, own_version

_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def show_about(parent: QWidget) -> None:
    unofficial = tr(
        "This is an unofficial edition, neither made nor endorsed by the designers or the publishers. "
        "Its code, its art, its words and most of its card values are its own."
    )
    notices = reader(licence_notices(), tr("Licence notices"))
    notices.setMinimumHeight(theme.scaled(150))
    about = InfoDialog(
        parent,
        tr("About Monumental"),
        plain_label(tr("Version {version}").format(version=own_version()), "muted"),
        plain_label(unofficial),
        plain_label(tr("The translations were made by a language model, and no person has checked them.")),
        *(
            label
            for game in map(catalog.game_type, catalog.GAMES)
            for label in (plain_label(game.title, "accent"), plain_label(game.credits))
        ),
        plain_label(tr("It is built with these, under their licences:"), "muted"),
        notices,
    )
    about.resize(760, 620)
    about.open()


def licence_notices() -> str:
    """A line for each dependency, direct or not, and then the notices that they carry."""
    found = dependencies()
    notices = (
        f"{'─' * 40}\n{package.name}: {file.name}\n\n{text}"
        for package in found
        for file in package.files or ()
        if ".dist-info" in file.parts[0] and _NOTICE.search(str(file)) and Path(file.locate()).is_file()
        if (text := file.read_binary().decode(errors="replace").strip())
    )
    return "\n\n".join(("\n".join(map(_summary, found)), *notices))


def dependencies() -> list[Distribution]:
    found: dict[str, Distribution] = {}
    wanted = [DISTRIBUTION]
    while wanted:
        name = wanted.pop()
        # What only another system or another Python needs is not installed.
        with suppress(PackageNotFoundError):
            if (package := distribution(name)).name not in found:
                found[package.name] = package
                needs = (need for need in package.requires or () if not re.search(r"extra\s*==", need))
                wanted += (re.split(r"[^\w.-]", need)[0] for need in needs)
    return sorted(list(found.values())[1:], key=lambda package: package.name.lower())


def _summary(package: Distribution) -> str:
    fields = package.metadata
    classified = [
        line.split(" :: ")[-1] for line in fields.get_all("Classifier", []) if line.startswith("License")
    ]
    stated = [*fields.get_all("License-Expression", []), *classified, *fields.get_all("License", [])]
    licence = stated[0].strip().partition("\n")[0] if stated else tr("see its notice")
    return f"{package.name} {package.version}: {licence}"
