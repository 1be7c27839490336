"""Codes: a standard's spellings, and what a value that it does not know may mean."""
