"""The city and the holdings of the seat on show."""
