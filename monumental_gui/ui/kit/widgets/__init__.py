"""Ordinary Qt widgets, dressed like the table."""
