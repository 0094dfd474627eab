"""A small expansion, which adds a civilization, a resource, an effect and a terrain from outside the core."""
