"""Dates, times, lengths and repeat rules, as people write them in English and French.

Nothing here reads a note or the clock. Start at `dates/finding.py` for the date in a sentence,
and at `repeat/finding.py` for a repeat rule. Both walk the words with `reader.py`.
"""
