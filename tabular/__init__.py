"""Files in and out, and the parsing of cells and units. Knows no standard."""
