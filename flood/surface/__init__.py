"""Above ground: the terrain, the water on it, and routes through it."""
