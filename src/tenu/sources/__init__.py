"""Where a vault's checkboxes come from, and which of them are real tasks.

Start at `queries.py`, which groups the notes and guesses. The person's choices are lines of the
profile note: `index.sources` reads them, and `plan.suggestions` follows them.
"""
