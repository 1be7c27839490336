"""anchormatch beside a bare script, Magneto and COMA. Run it as `python -m eval.benchmark`."""
