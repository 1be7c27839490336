"""What is kept: the log, the audit log, Chroma and snapshots."""
