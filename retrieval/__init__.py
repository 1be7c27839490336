"""The deterministic core: standards, names, encoder, store, ranking and decisions."""
