"""Which unit a column is in: what the table states, what the values show, and the verdict."""
