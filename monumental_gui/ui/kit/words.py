"""Interface text on its way to Qt's translators."""

from PySide6.QtCore import QCoreApplication


def tr(text: str) -> str:
    """Translate interface text. Fill in values afterwards: `tr("{n} left").format(n=3)`."""
    return QCoreApplication.translate("Monumental", text)
