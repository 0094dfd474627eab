"""Colours, type, shapes and pictures."""
