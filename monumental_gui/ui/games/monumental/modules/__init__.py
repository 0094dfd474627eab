"""Each module's part of the table. None imports another."""
