"""Texts into vectors: the encoder, its adapters, and how both are prepared."""
