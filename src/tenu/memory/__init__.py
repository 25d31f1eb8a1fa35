"""What Tenu knows of the person. The memory note is the truth, with one fact on each line.

`facts.py` reads and writes those lines, and `procedures.py` is the way in and out. Forgetting
reaches further than the note: `mentions.py` finds a fact in a text, `traces.py` in the state, and
`erasing.py` in every copy. A gap is something that Tenu would like to know.
"""
