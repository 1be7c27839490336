"""From harmonized sewer tables to a SWMM model, flood maps and evacuation routes."""
