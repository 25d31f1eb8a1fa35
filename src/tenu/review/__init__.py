"""Reviews, which look back on a day or a week, and briefings, which look ahead.

Start in `queries/`. `gathering` finds a review's facts, `freezing` keeps those of a week that is
over, and `lessons` sums them up. `promises/` remembers deadlines and their odds, and `changes/`
finds what to suggest. `actions/` writes the notes and the cards.
"""
