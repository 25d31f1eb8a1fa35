"""What every other package stands on: settings, clock, errors, SQLite, HTTP and messages.

It knows nothing of notes or tasks. Start with `settings.py`, `errors.py` and `saying.py`.
`packages.py` has the table that leads from a name to the package that holds it.
"""
