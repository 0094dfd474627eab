"""The parts from which the standings and the final score are put together."""
