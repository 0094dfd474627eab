"""What both games' tables share: the bars, the log, playback, undo, replay and the score sheet."""
