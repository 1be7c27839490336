"""One table under a person's review: what is asked, what they have settled, and how it would convert."""
