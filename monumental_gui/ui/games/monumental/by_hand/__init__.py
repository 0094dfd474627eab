"""Where a person does what a card's typed text says."""
