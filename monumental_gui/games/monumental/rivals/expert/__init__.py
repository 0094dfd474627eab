"""The expert's judgement: features of a position, and the weights that self-play has found for them."""
