"""Wrappers of a `Source` that change its rows or columns before it is matched. Each streams."""
