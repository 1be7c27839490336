"""What one user or team has: loading it, its history, and moving it elsewhere."""
