"""Offline work that improves the core: paraphrases, the τ filter, and training."""
