"""The chance of each candidate: the index, the features and the networks."""
