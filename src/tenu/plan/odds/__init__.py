"""The chance that each deadline of the week plan is kept, and what would raise it.

Start with `simulating.py`. `fitting.py` answers "if I say yes to this, what happens?".
"""
