"""The sewer network: read from tables, joined up and completed."""
