"""What may be wrong with content."""
