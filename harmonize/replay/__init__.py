"""The mapping file, and whether what it records holds for a new table."""
