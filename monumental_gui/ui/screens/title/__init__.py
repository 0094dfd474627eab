"""The title screen, and its list of saved games."""
