"""A challenge at the table: its goals while it is played, and its stars at the end."""
