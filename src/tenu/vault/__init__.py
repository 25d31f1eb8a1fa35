"""Notes on disk: finding them, reading their structure, and editing them safely.

A vault is the person's folder of Markdown notes. Start at `note.py`, a note as lines. An action
edits notes in memory through `draft.py`, and `folder.py` then writes them without losing what an
editor saves meanwhile. Text that goes into a note passes through `escape.py`.
"""
