"""SQL expressions over one row of a table, as `rules` and `where` take them."""
