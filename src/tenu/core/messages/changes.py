"""The differences between two plans."""

MESSAGES = {
    "added": ("{title} comes in at {times}", "{title} entre à {times}"),
    "moved": ("{title} moves to {times}", "{title} passe à {times}"),
    "again": ("{title} gets more time, at {times}", "{title} reçoit du temps en plus, à {times}"),
    "removed": (
        "{title} is taken out of the rest of the day",
        "{title} est retirée du reste de la journée",
    ),
    "closed": ("{title} no longer needs its time", "{title} n'a plus besoin de son créneau"),
    "deferred": ("{title} goes to {day}", "{title} part au {day}"),
    "deferred_late": (
        "{title} goes to {day}, after its deadline",
        "{title} part au {day}, après son échéance",
    ),
    "left": ("{title} has {minutes:duration} left", "{title} : il reste {minutes:duration}"),
    "capacity": (
        "The whole day's capacity becomes {minutes:duration}",
        "La capacité de la journée entière passe à {minutes:duration}",
    ),
}
