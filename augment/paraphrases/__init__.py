"""New anchors for a standard: proposed by a language model or a caller, and filtered."""
