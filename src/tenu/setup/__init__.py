"""Setting a workspace up and keeping it sound: settings, `tenu doctor`, backups and repairs.

Start with `commands/`. `archive.py` reads and writes backups, and `recovery.py` brings a state back
from one or from the daily copies.
"""
