"""The day's plan: proposed in time blocks, adjusted, validated, and closed.

Start with `planner.py`, a pure function from a `Situation` to a `Plan`. `gathering.py` reads the
situation from a workspace, and `days.py` has the steps around each request.
"""
