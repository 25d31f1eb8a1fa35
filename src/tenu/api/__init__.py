"""The server behind `tenu serve`: the HTTP API, the web app's files, and the background work.

Start with `serving.py`. A request passes `guard.py`, gets its user's workspace from `users.py`, and
reaches a route that `routing.py` derives from the catalogue. `watching.py` follows each user's
vault while the server runs.
"""
