"""Remember each deadline as it stood, with its odds, since a note keeps neither.

`watching` records new deadlines and notices other changes, which `judging` then works out.
They are written beside the door.
"""
