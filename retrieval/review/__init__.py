"""What people's decisions change: settled columns, the correction and the next questions."""
