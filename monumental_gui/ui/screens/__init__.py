"""Every screen but the table. None names a game or a module."""
