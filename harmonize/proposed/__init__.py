"""Recognises the tables that need a rule, and proposes it. Matching calls it too, so it loads no polars."""
