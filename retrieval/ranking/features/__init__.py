"""What the networks are given. Each feature is a function that says what it measures, and knows no domain.

To add one, write it in its subject's module and train the ranker again. Until then the networks
ignore it, though one with a `screening` weight changes the shortlists at once.
"""
