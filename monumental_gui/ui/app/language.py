"""Puts the window into the system's language, if there is a translation."""

import gettext
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from monumental_gui.engine.words import use_translations

_DOMAIN = "monumental"


def install_language(app: QCoreApplication, folder: Path, preferred: Iterable[str]) -> None:
    """The first of the languages ("pt-BR") that is English or has `LANGUAGE/LC_MESSAGES/monumental.mo`.

    Qt's own words follow only where ours do, so that no dialog is in two languages.
    """
    for tag in preferred:
        locale = QLocale(tag)
        if locale.language() == QLocale.Language.English:
            return
        names = [tag.replace("-", "_")]
        if gettext.find(_DOMAIN, folder, names):
            use_translations(gettext.translation(_DOMAIN, folder, names))
            _translate_qt(app, locale)
            return


def _translate_qt(app: QCoreApplication, locale: QLocale) -> None:
    translator = QTranslator(app)
    if translator.load(locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        app.installTranslator(translator)
