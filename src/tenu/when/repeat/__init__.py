"""Repeat rules, in words or as an RRULE.

Start at `finding.py` for the rule in a field, at `sentence.py` for one in a sentence, and at
`spelling.py` for the words in which it is written.
"""
