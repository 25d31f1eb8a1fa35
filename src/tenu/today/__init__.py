"""The day on one screen: the plan, what is due, what waits for a decision, and what went wrong.

`queries.py` gathers it from the other features, and `coming_back.py` what follows an absence.
"""
