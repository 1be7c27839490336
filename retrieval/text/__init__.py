"""How names are read: the normaliser and its word lists."""
