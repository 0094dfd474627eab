"""How cards look, the display, and the tray."""
