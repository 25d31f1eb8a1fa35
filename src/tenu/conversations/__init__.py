"""Conversations with the assistant, stored turn by turn.

`store.py` writes and reads the turns, and `queries.py` gives them as the person sees them. The chat
itself is in `assistant`.
"""
