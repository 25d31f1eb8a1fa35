"""Change the notes that are each one task, as the TaskNotes plugin would.

An action edits the line that stands for such a task, and `writing.py` makes the same change to
its properties. `occurrences.py` does so for a note that repeats.
"""
