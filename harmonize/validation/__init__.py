"""Checks the output's rows against the standard's constraints."""
