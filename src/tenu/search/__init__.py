"""Find passages of notes, memory and conversations, by their words and by their meaning.

Start at `search` in `queries.py`. `upkeep.py` keeps the search index up to date, and `scoring.py`
ranks its passages.
"""
