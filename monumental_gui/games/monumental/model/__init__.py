"""Plain data: the map, the pieces, the state and the events. Nothing here knows the game."""
