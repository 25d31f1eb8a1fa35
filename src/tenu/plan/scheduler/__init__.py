"""Give all dated work its sittings, over the coming days. Start with `scheduling.py`.

A *lane* is a stock of hours: the working day, or the hours of one context. *Work* is what must be
done of one task, or of one occurrence of a series. A *promise* is a deadline, with all the work
that it needs. A *sitting* is some of that work, on the clock.

Days are numbered from 0, the first. Within a day, time is minutes from its midnight on the wall
clock, and may pass 1440. A *moment* is minutes from the midnight of day 0.
"""
