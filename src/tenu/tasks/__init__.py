"""Tasks in notes, and the projects and goals that they belong to.

Start with `finding.py`, which asks the index for tasks. The changes are in `actions/`: each finds
its tasks through `targets.py`, and edits their lines through `rewrite.py`.
"""
