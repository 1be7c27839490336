"""Training the general encoder, which users' own standards start with."""
