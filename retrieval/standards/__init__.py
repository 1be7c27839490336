"""What columns are matched to: a standard, its anchors, its file formats and the built-in ones."""
