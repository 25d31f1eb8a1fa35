"""The week plan, and each day's plan in it: proposed, adjusted, validated, repaired and closed.

Start with `scheduler/`, one pure function from a `Situation` to a `Schedule`. `gathering.py` reads
the situation from a workspace. `day_view.py` and `deadlines.py` are views of the schedule, and
`days.py` has the steps around each request.
"""
