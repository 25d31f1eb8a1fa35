"""How long work really takes this person, learned from their finished tasks.

Start with `learning.py`. `history.py` reads those tasks from the index.
"""
