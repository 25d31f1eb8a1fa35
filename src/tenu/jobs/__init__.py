"""Work that Tenu does by itself at set times, such as the morning's plan and the briefing.

`job.py` says what a job is and when it is due, and `runner.py` runs it. A job has a goal rather
than a script: `conditions.py` lists the steps and what is already true, `goals.py` finds the
cheapest steps to the goal, and `step_work.py` does each one.
"""
