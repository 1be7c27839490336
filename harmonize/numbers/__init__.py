"""Columns of numbers: their decimal mark, their sentinels, their bounds and their conversion."""
