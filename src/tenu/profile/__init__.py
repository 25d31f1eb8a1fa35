"""Changes to the profile note: working hours, capacity, days off, and notes that plans ignore.

Start at `actions.py`. The note is read in `index/profile.py`.
"""
