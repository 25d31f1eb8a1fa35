"""Ring reminders and post notices: in the app, on the desktop and through ntfy.

A reminder is a task with a time. `due.py` says which are due, and `delivery.py` sends each once.
"""
