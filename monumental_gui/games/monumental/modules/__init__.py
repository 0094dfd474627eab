"""Rules that switch on and off. Each enters through the hooks of its game, and none imports another."""
