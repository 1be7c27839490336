"""Which column or rule gives which attribute."""
