"""Brings the catalogues up to date with the source, and tells what is left to do in them.

`python packaging/translations.py` does so for all, and `python packaging/translations.py it` begins Italian.
"""

import sys
from datetime import UTC, datetime
from gettext import c2py
from pathlib import Path

import click
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, write_po

from messages import all_messages
from monumental_gui import languages
from monumental_gui.version import own_version
from translation_faults import faults_in, read_catalogue

_HEADING = "# Monumental in {language}. docs/words.md tells how to correct it."


def update(file: Path, messages: Catalog) -> None:
    """A message that has been reworded keeps its old translation, marked fuzzy."""
    catalogue = read_catalogue(file) if file.exists() else begun(file.stem)
    catalogue.update(messages, update_creation_date=False)
    write_catalogue(file, catalogue)


def write_catalogue(file: Path, catalogue: Catalog) -> None:
    for message in catalogue:
        # Babel guesses these, and an editor would then refuse the forms that a translation asks for.
        message.flags -= {"python-format", "python-brace-format"}
    file.parent.mkdir(exist_ok=True)
    with file.open("wb") as written:
        write_po(written, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def begun(language: str) -> Catalog:
    locale = Locale.parse(language)
    catalogue = Catalog(
        locale,
        header_comment=_HEADING.format(language=locale.english_name),
        project="Monumental",
        version=own_version(),
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        fuzzy=False,
    )
    catalogue.revision_date = catalogue.creation_date = datetime.now(UTC)
    form = c2py(catalogue.plural_expr)
    if len(set(map(form, range(1000)))) == 2 < catalogue.num_plurals:
        # French has a third form, for whole millions alone.
        rule = "n > 1" if form(0) == form(1) else "n != 1"
        catalogue.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({rule});")]
    return catalogue


@click.command(help=__doc__)
@click.argument("chosen", metavar="[LANGUAGE]...", nargs=-1)
def main(chosen: tuple[str, ...]) -> None:
    messages = all_messages()
    is_sound = True
    for file in filter(None, map(languages.catalogue, chosen or languages.available())):
        try:
            update(file, messages)
        except (PoFileError, UnknownLocaleError, ValueError) as error:
            raise click.ClickException(f"{file.name}: {error}") from error
        for fault in faults_in(file, messages):
            is_sound = False
            click.echo(f"{file.name}: {fault}")
    sys.exit(0 if is_sound else 1)


if __name__ == "__main__":
    main()
