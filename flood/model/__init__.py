"""The SWMM model: its catchments and storms, its input file and its runs."""
