"""Reviews, which look back on a day or a week, and briefings, which look ahead.

Start in `queries/`, which gathers the facts. `actions/` writes them as notes.
"""
