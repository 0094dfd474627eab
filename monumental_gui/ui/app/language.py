"""Puts our words, Qt's own and the names of days and months into one language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QPixmapCache

from monumental_gui import languages

_QT_WORDS = "qtbase"


def install_language(wish: str) -> None:
    """Without a wish, or with one that has no catalogue, the system's languages decide."""
    system = QLocale.system()
    language = languages.first_available([wish, *system.uiLanguages()])
    languages.use_catalogue(languages.catalogue(language))
    QLocale.setDefault(locale_for(language, system))
    _translate_qt(language)
    # Cards are kept as pictures, with their words.
    QPixmapCache.clear()


def own_name(language: str) -> str:
    """What a language calls itself."""
    # Qt would say "American English".
    name = "English" if language == languages.ENGLISH else QLocale(language).nativeLanguageName()
    return name[:1].upper() + name[1:]


def locale_for(language: str, system: QLocale) -> QLocale:
    """The system's, if it speaks the language, so that Vienna has its Jänner."""
    speaks = QLocale.Language.English if system.language() == QLocale.Language.C else system.language()
    usual = QLocale("en_GB" if language == languages.ENGLISH else language)
    return system if speaks == usual.language() else usual


def _translate_qt(language: str) -> None:
    app = QCoreApplication.instance()
    assert app
    if earlier := app.findChild(QTranslator, _QT_WORDS):
        app.removeTranslator(earlier)
        earlier.setParent(None)
    if language != languages.ENGLISH:
        translator = QTranslator(app)
        translator.setObjectName(_QT_WORDS)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"{_QT_WORDS}_{language}", folder):
            app.installTranslator(translator)
