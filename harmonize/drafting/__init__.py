"""Drafts a standard from a folder of like tables."""
