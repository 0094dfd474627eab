"""Dresses ordinary widgets like the table, whatever the system's theme."""

from importlib.resources import files
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.theme import (
    ACCENT,
    FOCUS,
    GOOD,
    INK,
    LINE,
    MUTED,
    PANEL,
    PARCHMENT,
    RAISED,
    TABLE,
    WARNING,
    WELL,
    WHITE,
    mix,
)

# For `QApplication`. Its `setStyle` would have PySide build QStyle's enums, which takes a frame.
STYLE_ARGUMENTS = ("-style", "Fusion")
_Role = QPalette.ColorRole
_DISABLED = "#8496a5"
_ROLES = {
    TABLE: (_Role.Window, _Role.Dark, _Role.Shadow),
    WELL: (_Role.Base,),
    PANEL: (_Role.AlternateBase, _Role.ToolTipBase),
    RAISED: (_Role.Button, _Role.Mid),
    LINE: (_Role.Light, _Role.Midlight),
    PARCHMENT: (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText),
    WHITE: (_Role.BrightText,),
    MUTED: (_Role.PlaceholderText,),
    ACCENT: (_Role.Highlight, _Role.Accent, _Role.Link, _Role.LinkVisited),
    INK: (_Role.HighlightedText,),
}


def apply_theme(app: QApplication, text_scale: float = 1.0) -> None:
    """Style the whole program. Call it again when the text size setting changes.

    A dialog's default button is gold, as is any with `setProperty("primary", True)`. A label takes
    `setProperty("tone", "muted")`, "accent" or "good"; a QFrame takes `setProperty("panel", True)`.
    """
    theme.set_text_scale(text_scale)
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark)
    app.setPalette(_palette())
    font = theme.font(theme.scaled(15))
    font.clearVariableAxes()  # A fixed weight would swallow the bold of rich text.
    app.setFont(font)
    app.setStyleSheet(_style_sheet())
    # On Windows a new style sheet gives menus, tooltips and messages the system's font back.
    app.setFont(font)


def _palette() -> QPalette:
    palette = QPalette()
    for colour, roles in _ROLES.items():
        for role in roles:
            palette.setColor(role, QColor(colour))
    for role in _ROLES[PARCHMENT]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(_DISABLED))
    return palette


def _marks_folder() -> str:
    return Path(str(files("monumental_assets").joinpath("art", "widgets"))).as_posix()


def _style_sheet() -> str:
    marks = _marks_folder()
    hover = mix(RAISED, WHITE, 0.1)
    return f"""
QToolTip {{ background: {PANEL}; color: {PARCHMENT}; border: 1px solid {ACCENT}; padding: 5px; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QLabel[tone="muted"] {{ color: {MUTED}; }}
QLabel[tone="accent"] {{ color: {ACCENT}; }}
QLabel[tone="warning"] {{ color: {WARNING}; }}
QLabel[tone="good"] {{ color: {GOOD}; }}
QFrame[panel="true"] {{ background: {PANEL}; border-radius: 10px; }}

QPushButton, QToolButton {{ background: {RAISED}; color: {PARCHMENT}; border: 2px solid transparent;
    border-radius: 7px; padding: 5px 16px; outline: none; }}
QToolButton {{ padding: 4px; }}
QPushButton:hover, QToolButton:hover {{ background: {hover}; }}
QPushButton:pressed, QToolButton:pressed {{ background: {WELL}; }}
QPushButton:default, QPushButton[primary="true"], QPushButton:checked, QToolButton:checked {{
    background: {ACCENT}; color: {INK}; }}
QPushButton:default:hover, QPushButton[primary="true"]:hover {{ background: {mix(ACCENT, WHITE, 0.2)}; }}
QPushButton:disabled, QToolButton:disabled {{ background: {WELL}; color: {_DISABLED};
    border-color: {RAISED}; }}

QLineEdit, QComboBox {{ background: {WELL}; border: 2px solid {RAISED}; border-radius: 7px;
    padding: 4px 8px; }}
QLineEdit:hover, QComboBox:hover {{ border-color: {LINE}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox::drop-down {{ border: none; width: 24px; }}
QComboBox::down-arrow {{ image: url("{marks}/down.svg"); width: 12px; height: 12px; }}

QCheckBox {{ spacing: 8px; padding: 2px; border: 2px solid transparent; border-radius: 7px;
    outline: none; }}
QCheckBox::indicator, QAbstractItemView::indicator, QMenu::indicator {{ width: 14px;
    height: 14px; background: {WELL}; border: 2px solid {_DISABLED}; border-radius: 4px; }}
QMenu::indicator:exclusive {{ border-radius: 9px; }}
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked,
QMenu::indicator:checked {{ background: {ACCENT}; border-color: {ACCENT}; image: url("{marks}/tick.svg"); }}
QCheckBox::indicator:disabled {{ background: {LINE}; border-color: {LINE}; }}

QMenuBar {{ background: {TABLE}; }}
QMenuBar::item {{ padding: 3px 10px; border-radius: 5px; }}
QMenuBar::item:selected {{ background: {RAISED}; }}
QMenu {{ background: {PANEL}; border: 1px solid {LINE}; padding: 5px; }}
QMenu::item {{ padding: 5px 24px 5px 12px; border-radius: 5px; }}
QMenu::item:selected {{ background: {ACCENT}; color: {INK}; }}
QMenu::item:disabled {{ background: transparent; color: {_DISABLED}; }}
QMenu::separator {{ height: 1px; background: {LINE}; margin: 4px 8px; }}

QTabBar {{ outline: none; }}
QTabBar::tab {{ color: {MUTED}; padding: 6px 16px; border: 2px solid transparent; }}
QTabBar::tab:hover {{ color: {PARCHMENT}; }}
QTabBar::tab:selected {{ color: {ACCENT}; border-bottom-color: {ACCENT}; }}

QAbstractItemView, QTextEdit, QPlainTextEdit {{ background: {WELL}; border: 2px solid {RAISED};
    border-radius: 7px; gridline-color: {RAISED}; selection-background-color: {ACCENT};
    selection-color: {INK}; }}
QHeaderView {{ border: none; border-radius: 0; }}
QHeaderView::section, QTableCornerButton::section {{ background: {PANEL}; color: {ACCENT}; border: none;
    padding: 4px 8px; }}

QScrollBar, QAbstractScrollArea::corner {{ background: transparent; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {LINE}; border-radius: 4px; margin: 2px; }}
QScrollBar::handle:vertical {{ min-height: 28px; }}
QScrollBar::handle:horizontal {{ min-width: 28px; }}
QScrollBar::handle:hover {{ background: {MUTED}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}

QFileDialog #sidebar {{ min-width: 140px; }}
QFileDialog QTreeView {{ min-width: 700px; }}
QFileDialog QHeaderView {{ qproperty-minimumSectionSize: 135; }}
QFileDialog #backButton {{ qproperty-icon: url("{marks}/back.svg"); }}
QFileDialog #forwardButton {{ qproperty-icon: url("{marks}/forward.svg"); }}
QFileDialog #toParentButton {{ qproperty-icon: url("{marks}/parent.svg"); }}
QFileDialog #newFolderButton {{ qproperty-icon: url("{marks}/new-folder.svg"); }}
QFileDialog #listModeButton {{ qproperty-icon: url("{marks}/list.svg"); }}
QFileDialog #detailModeButton {{ qproperty-icon: url("{marks}/details.svg"); }}
QFileDialog QToolButton:pressed {{ background: {LINE}; border-color: {ACCENT}; }}

QPushButton:focus, QToolButton:focus, QLineEdit:focus, QComboBox:focus,
QCheckBox:focus, QTabBar::tab:selected:focus, QAbstractItemView:focus, QTextEdit:focus,
QPlainTextEdit:focus {{ border-color: {FOCUS}; }}
"""


def form_style_sheet(zoom: float) -> str:
    """What a form adds: its own kinds of control, and lengths that grow with it."""

    def px(length: float) -> str:
        return f"{max(1, round(length * zoom))}px"

    marks = _marks_folder()
    veil = theme.faded(PANEL, 0.6).name(QColor.NameFormat.HexArgb)
    return f"""
QFrame[panel="true"] {{ border-radius: {px(10)}; }}
QFrame[entry="true"] {{ background: transparent; border: 1px solid {LINE}; border-radius: {px(8)}; }}
QScrollArea {{ background: transparent; }}
QProgressBar {{ background: {WELL}; border: none; }}
QProgressBar::chunk {{ background: {ACCENT}; }}
QDialog[sheet="true"] {{ background: {PANEL}; border: 1px solid {ACCENT}; }}

QPushButton {{ border-radius: {px(7)}; padding: 0 {px(14)}; }}
QPushButton[primary="true"] {{ padding: 0 {px(44)}; }}
QPushButton[bare="true"] {{ background: transparent; padding: {px(3)}; }}
QPushButton[bare="true"]:hover {{ background: {RAISED}; }}
QPushButton[bare="true"]:disabled {{ border-color: transparent; }}
QToolButton[vacant="true"] {{ background: {veil}; color: {MUTED}; border-color: {LINE};
    border-radius: {px(10)}; }}
QToolButton[vacant="true"]:hover {{ color: {ACCENT}; border-color: {ACCENT}; }}
QToolButton[vacant="true"]:focus {{ border-color: {FOCUS}; }}

QLineEdit, QComboBox {{ border-radius: {px(7)}; padding: 0 {px(7)}; }}
QComboBox::drop-down {{ width: {px(24)}; }}
QComboBox::down-arrow {{ width: {px(12)}; height: {px(12)}; }}
QAbstractItemView {{ outline: none; }}
QAbstractItemView::item {{ padding: {px(3)} {px(6)}; }}
QAbstractItemView::item:selected {{ background: {LINE}; color: {WHITE}; }}
QComboBox QAbstractItemView {{ border: 1px solid {ACCENT}; border-radius: 0; }}

QSpinBox {{ background: {WELL}; border: 2px solid {RAISED}; border-radius: {px(7)}; padding: 0 {px(4)};
    min-width: {px(40)}; }}
QSpinBox:focus {{ border-color: {FOCUS}; }}
QSpinBox::up-button, QSpinBox::down-button {{ subcontrol-origin: padding; width: {px(28)};
    height: {px(26)}; background: {RAISED}; border: none; border-radius: {px(4)}; }}
QSpinBox::up-button {{ subcontrol-position: right; }}
QSpinBox::down-button {{ subcontrol-position: left; }}
QSpinBox::up-button:hover, QSpinBox::down-button:hover {{ background: {LINE}; }}
QSpinBox::up-button:off, QSpinBox::down-button:off {{ background: transparent; }}
QSpinBox::up-arrow {{ image: url("{marks}/plus.svg"); width: {px(12)}; height: {px(12)}; }}
QSpinBox::down-arrow {{ image: url("{marks}/minus.svg"); width: {px(12)}; height: {px(12)}; }}

QCheckBox[switch="true"] {{ border-radius: {px(8)}; padding: {px(theme.scaled(9) - 6)} {px(6)}; }}
QCheckBox[switch="true"]:hover {{ background: {RAISED}; }}
QCheckBox[switch="true"]::indicator {{ subcontrol-position: top left; width: {px(38)}; height: {px(20)};
    background: transparent; border: none; image: url("{marks}/switch-off.svg"); }}
QCheckBox[switch="true"]::indicator:checked {{ image: url("{marks}/switch-on.svg"); }}
QCheckBox[switch="true"]::indicator:checked:disabled {{ image: url("{marks}/switch-held.svg"); }}
"""
