"""Read the notes that are each one task, as the TaskNotes plugin keeps them.

Start at `reading.py`. `as_line.py` shows such a task as a line, which is how it is edited.
"""
