"""Frozen rows, and the Qt item model that holds them."""
