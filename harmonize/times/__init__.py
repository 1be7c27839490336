"""Columns of dates, of times of day and of time zones."""
