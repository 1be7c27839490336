"""Prompt texts, kept as files."""
