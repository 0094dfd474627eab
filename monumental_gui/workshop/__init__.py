"""The Workshop without its window: a pack's draft, its forms and its faults."""
