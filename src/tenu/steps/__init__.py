"""Step plans: notes that list the steps of a job, some for the person and some for Tenu.

`drafting.py` has a model write one, `queries.py` reads it, and `procedures.py` goes through it.
"""
