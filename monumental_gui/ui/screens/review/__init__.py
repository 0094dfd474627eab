"""The review of a match: its chart, its decisions as cards, and a table on which to try them again."""
