"""The time that tasks really take: the timer, the log of sittings, and the timesheet.

It stores nothing in the home. A sitting is a row of a Markdown log, and so is a running timer;
a task's total is `spent` on its line. `index.time_log` reads the log, `log.py` writes it,
`recording.py` keeps it and the totals in step, and `actions.py` is what people ask for.
"""
