"""Applies a mapping to a table: units, codes and the report."""
