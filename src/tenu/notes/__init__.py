"""Read and write notes as text, for the person and for other features.

`queries.py` finds and reads a note, and `actions/` adds to one. `generated.py` rewrites the part of
a note that Tenu owns, as in a plan or a review.
"""
