"""`bl`: one backlog that every agent on the machine shares.

Start at `commands.py`, which leads from each command to its function. `store.py` holds the tasks,
and `lifecycle.py` the rules of claims and statuses.

It runs on a bare Python 3.8, also as the single file that `standalone` makes of it. So it uses the
standard library alone, and its modules import each other by relative names.
"""

__version__ = "0.2.0"
