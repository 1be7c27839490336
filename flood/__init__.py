"""From harmonized tables to a SWMM model, a flood map and evacuation routes."""
