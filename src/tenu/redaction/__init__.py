"""What is left of a workspace once its private parts are taken out.

Agents, remote models, missions and notifications read `Workspace.shared`, whose databases and notes
are filtered here, below every query. `tables.py` says which rows of each database stay, and
`notes.py` which lines of each note. What counts as private is in `vault/private.py`.
"""
