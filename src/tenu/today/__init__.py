"""The day on one screen: the plan, what is due, what waits for a decision, and what went wrong.

It stores nothing. `queries.py` gathers it from the other features.
"""
