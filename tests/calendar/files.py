"""Write small calendars. `|` separates the lines of an event."""


def calendar(*events, head=""):
    body = "".join(f"BEGIN:VEVENT|{event}|END:VEVENT|" for event in events)
    return f"BEGIN:VCALENDAR|VERSION:2.0|{head}{body}END:VCALENDAR|".replace("|", "\r\n")


def listed(tenu, first="2026-10-05", before="2026-11-09"):
    events = tenu("agenda", "--from", first, "--to", before)
    return [
        f"{e['start'][5:16]} {e['end'][5:16]} {e['title']}".replace("T", " ", 2) for e in events
    ]
