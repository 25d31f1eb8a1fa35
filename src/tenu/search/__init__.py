"""Find passages of notes, memory and conversations, by their words and by their meaning.

Start at `search` in `queries.py`. `upkeep.py` keeps the search index up to date, and `entries.py`
says what it keeps of a passage. `question.py` reads a query, and `scoring.py` leads through the
steps that rank passages for it.
"""
