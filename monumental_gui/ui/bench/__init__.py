"""Measures the window for `monumental bench`. Each measurement wants a process of its own."""
