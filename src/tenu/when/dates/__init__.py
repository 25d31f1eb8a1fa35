"""The grammar of dates and times in a sentence. Start at `finding.py`."""
