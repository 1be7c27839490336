"""The anchormatch command."""
