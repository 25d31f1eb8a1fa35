"""Where the person decides cards, and looks over receipts, runs and delegations.

The door keeps all of these. This package offers them: `commands/` at the terminal, and `queries.py`
and `procedures.py` over HTTP.
"""
