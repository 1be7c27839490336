"""Standards as users bring them."""
