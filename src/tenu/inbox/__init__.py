"""The inbox: thoughts that are captured at once, and later triaged into cards.

Start with `triaging.py`, which makes the cards of one capture. `rules.py` reads what it might
become, with `sentences.py` and `commitments.py`. A model may add to that, and `leftovers.py` sees
that no word is lost. `consolidation.py` finds facts in past conversations.
"""
