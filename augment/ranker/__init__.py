"""Training the ranker's networks."""
