"""Several machines that run Tenu on one synced vault.

Each writes a note to say that it runs. From those notes all choose the same one for the work that
must be done only once. Start at `machine.py` for that choice.
"""
