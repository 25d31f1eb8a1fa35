"""The person's side of the backlog that their coding agents keep with `bl`.

`queries.py` gives the board and the agents' questions. `procedures.py` answers a question and puts
tasks in order. The backlog itself is in `tenu.backlog`.
"""
