"""Tools for a model: what a feature's `tools.py` is made of, and the loop that calls them.

Start at `loop.py`. A query is answered at once. A change is only collected, for one card.
"""
