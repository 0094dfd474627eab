"""The Workshop's page on which maps are painted."""
