"""What was read from each note, and when to read it again.

The index is a cache in SQLite, which can always be rebuilt from the notes. Start with `task.py`,
then `reading.py` for how a note becomes tasks, and `database.py` for how they are asked for.
"""
