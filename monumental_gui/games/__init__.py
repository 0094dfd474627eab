"""The games, each with its rules, its modules and its rivals."""
