"""What is drawn: the page, the picture and GeoJSON."""
