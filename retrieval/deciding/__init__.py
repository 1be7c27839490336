"""From chances to an answer: thresholds, nested parts and explanations."""
