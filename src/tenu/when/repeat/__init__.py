"""Repeat rules, in words or as an RRULE. Start at `finding.py`."""
