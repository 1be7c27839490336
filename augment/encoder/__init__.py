"""Training an encoder's adapter."""
