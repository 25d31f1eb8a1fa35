"""Read `untidy.txt`, and add years of daily notes that use its words and answer nothing."""

import random
from datetime import date, timedelta
from pathlib import Path

CHORES = """coffee, emails|ran 5 km|call Nadia|pay rent|lunch at desk|stats homework|site: fixes
|bike to work|fed the cat|knee exercises|read a bit|dentist?|facture|budget|tidy the flat
|revise for exam|Tom re app|cours de droit|[ ] book the vet|[x] laundry|[ ] ask landlord|Slept badly
|Long day, nothing much to say about it. Dinner in front of a film.|Karim came by for a beer"""


def read_untidy(days=60):
    """Return the notes by path, and the questions with the path and the words of their answers."""
    notes, questions, rng = {}, [], random.Random(0)
    for back in rng.sample(range(20, 1800), days):
        day = date(2026, 10, 12) - timedelta(back)
        lines = "".join(f"- {chore.strip()}\n" for chore in rng.sample(CHORES.split("|"), 5))
        notes[f"Journal/{day.year}/{day}.md"] = f"# {day:%A %d %B}\n\n## Log\n{lines}"
    for part in Path(__file__).with_suffix(".txt").read_text("utf-8").split("\n=== ")[1:]:
        written, *asked = part.split("\n??? ")
        path, _, text = written.partition("\n")
        notes[path] = text + "\n"
        for question, answer in (each.strip().split(" => ") for each in asked):
            questions.append({"question": question, "path": path, "answer": answer})
    return notes, questions
