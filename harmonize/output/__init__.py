"""From converted rows to what a file holds: its columns, their spelling, nested records and NGSI-LD."""
