"""Five weeks of a freelancer who lives by Tenu, from Monday 12 October to Friday 13 November 2026.

`Person` knows what each piece of work really takes and when it is really due, which Tenu does
not. `live` is the story. Its words are in `month_story/`, in each language.
"""

import json
import tomllib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from email.message import EmailMessage
from email.utils import format_datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

PARIS, MONTREAL = ZoneInfo("Europe/Paris"), ZoneInfo("America/Toronto")

Run = Callable[[datetime, list[str]], tuple[int, str, str]]
"""Runs `tenu` at that time and in that zone, and gives its exit code, output and errors."""
CallTool = Callable[[datetime, str, dict[str, Any]], Any]
"""Calls one of Tenu's tools as an agent."""


def day_of(number: int) -> date:
    """Return a day of the story by its number: 12 to 31 are October's, and 1 to 11 November's."""
    return date(2026, 10, number) if number >= 12 else date(2026, 11, number)


LAST_THURSDAY, LAST_FRIDAY = date(2026, 11, 12), date(2026, 11, 13)


@dataclass
class Promise:
    """A deadline as it really is."""

    minutes: int
    due: date
    worked: int = 0
    done_on: date | None = None

    @property
    def is_kept(self) -> bool:
        return self.done_on is not None and self.done_on <= self.due


def list_promises() -> dict[str, Promise]:
    """Return the month's deadlines. Most take longer than Alex thinks."""
    return {
        "mockups": Promise(690, day_of(16)),
        "website": Promise(1200, day_of(26)),
        "audit": Promise(480, day_of(26)),
        "slides": Promise(270, day_of(27)),
        "catalogue": Promise(1440, LAST_THURSDAY),
        "vat": Promise(60, day_of(19)),
        "passport": Promise(45, day_of(6)),
        "quote": Promise(75, day_of(14)),
        "logo": Promise(15, day_of(15)),
        "report": Promise(180, day_of(5)),
        "invoice": Promise(60, day_of(30)),
        "cover": Promise(30, day_of(4)),
        "canteen": Promise(10, day_of(5)),
        "poster": Promise(150, LAST_FRIDAY),
    }


@dataclass
class Person:
    """Follows the plan, answers what Tenu asks, and counts those decisions."""

    run: Run
    call_tool: CallTool
    vault: Path
    calendars: Any
    """A CalDAV account of `caldav_servers`."""
    mailbox: Any
    """An account of `dovecot`."""
    lang: str
    watch: Callable[["Person", str], None] = lambda person, moment: None
    """Called at each "morning", and after each "change", before Alex answers anything."""
    now: datetime = datetime(2026, 10, 12, 7, 0, tzinfo=PARIS)
    promises: dict[str, Promise] = field(default_factory=list_promises)
    decisions: dict[date, Counter[str]] = field(default_factory=dict)
    mornings: dict[date, dict[str, Any]] = field(default_factory=dict)
    """Today, as Alex first saw it on each day."""

    def __post_init__(self) -> None:
        story = Path(__file__).with_name("month_story") / f"{self.lang}.toml"
        self.story = tomllib.loads(story.read_text(encoding="utf-8"))

    def tenu(self, *arguments: object) -> Any:
        code, out, err = self.run(self.now, [*map(str, arguments), "--json"])
        if code:
            raise RuntimeError(f"{self.now:%a %d %b %H:%M} tenu {arguments}: {err}")
        return json.loads(out)

    def wait_until(self, clock: str, day: date | None = None) -> None:
        then = datetime.fromisoformat(f"{day or self.now.date()}T{clock}")
        self.now = max(self.now, then.replace(tzinfo=self.now.tzinfo))

    def fly_to(self, zone: ZoneInfo) -> None:
        self.now = self.now.astimezone(zone)

    def count(self, kind: str, number: int = 1) -> None:
        self.decisions.setdefault(self.now.date(), Counter())[kind] += number

    def promise_of(self, title: str) -> Promise | None:
        for name, words in self.story["work"].items():
            if words.casefold() in title.casefold() and not self.promises[name].done_on:
                return self.promises[name]
        return None

    def settle_in(self) -> None:
        """Write the vault and the calendar as they were before Tenu, and connect the accounts."""
        for path, text in self.story["notes"].items():
            (self.vault / path).parent.mkdir(parents=True, exist_ok=True)
            (self.vault / path).write_text(text, encoding="utf-8")
        self.agenda = self.calendars.make_calendar("Alex")
        self.book("call", f"{day_of(13)}T10:00", 45, rrule={"freq": "weekly", "count": 2})
        self.book("school", f"{day_of(15)}T16:15", 60, rrule={"freq": "weekly"})
        self.book("dentist", f"{day_of(21)}T14:00", 90)
        self.book("flight_out", f"{day_of(27)}T13:00", 470)
        self.book("workshop", f"{day_of(28)}T14:00", 420)
        self.book("flight_back", f"{day_of(29)}T23:00", 420)
        self.tenu("config", "set", "names", "Alex")
        self.tenu("calendar", "connect", self.calendars.url, "--user", self.calendars.user)
        self.tenu("calendar", "publish", "Plan")
        self.tenu("mail", "connect", self.mailbox.server, self.mailbox.user)

    def book(self, name: str, start: str, minutes: int, **more: object) -> None:
        """Add an event on the phone, at a time of Paris."""
        begins = datetime.fromisoformat(start).replace(tzinfo=PARIS)
        ends = begins + timedelta(minutes=minutes)
        self.agenda.add_event(
            dtstart=begins, dtend=ends, summary=self.story["events"][name], **more
        )

    def receive(self, name: str) -> None:
        """Have a mail come, and flag it on the phone."""
        written, mail = self.story["mails"][name], EmailMessage()
        mail["From"], mail["To"] = written["from"], "Alex <alex@example.org>"
        mail["Subject"], mail["Date"] = written["subject"], format_datetime(self.now)
        mail["Message-ID"] = f"<{name}@example.org>"
        mail.set_content(written["text"])
        self.mailbox.put("INBOX", mail.as_bytes(), flags=[rb"\Flagged"], when=self.now)

    def say(self, name: str) -> Any:
        return self.tenu("chat", self.story["says"][name])

    def wake(self, day: date) -> None:
        """Let the morning's jobs run, open Today, and answer what waits."""
        self.wait_until("07:25", day)
        self.tenu("tick")
        self.wait_until("07:30")
        self.mornings[day] = self.tenu("today")
        self.decisions[day] = Counter()
        self.watch(self, "morning")

    def catch_up(self) -> None:
        """Say what is left of the work that went on while Alex was away."""
        for work in self.mornings[self.now.date()]["coming_back"]["long_work"]:
            if promise := self.promise_of(work["task"]["title"]):
                left = promise.minutes - promise.worked
                self.tenu("edit", work["task"]["id"], "--left", f"{left}m")
                self.count("time left")

    def decide(self) -> None:
        """Approve each card but the plan's, then the plan that follows from them."""
        cards = [card for card in self.tenu("approvals") if card["type"] != "plan"]
        for card in cards:
            choice = ["--set", "rest=someday"] if card["type"] == "overdue" else []
            self.tenu("approve", card["id"], *choice)
            self.count("card")
        today = self.tenu("today")
        if today["repair"]:
            self.tenu("plan", "repair")
            self.count("repair")
        elif today["plan"]["status"] == "proposed" and self.list_blocks(today):
            self.tenu("plan", "validate")
            self.count("plan")

    def look_again(self) -> None:
        """Let the accounts sync, and answer what that brings."""
        self.tenu("tick")
        self.watch(self, "change")
        self.decide()

    def list_blocks(self, today: dict[str, Any]) -> list[dict[str, Any]]:
        blocks = today["plan"]["blocks"]
        return [block for block in blocks if block["kind"] == "task" and not block["done"]]

    def work_until(self, clock: str = "23:59") -> None:
        """Do each block that ends by then. A plan that goes wrong on the way is repaired."""
        limit = datetime.fromisoformat(f"{self.now.date()}T{clock}").replace(tzinfo=self.now.tzinfo)
        blocks = self.list_blocks(self.tenu("today"))
        while blocks:
            block = blocks.pop(0)
            start, end = (datetime.fromisoformat(block[bound]) for bound in ("start", "end"))
            if end <= self.now or end > limit:
                continue
            if self.work_on(block, start, end):
                self.watch(self, "change")
                self.decide()
                blocks = self.list_blocks(self.tenu("today"))
        self.wait_until(min(clock, "18:00"))

    def work_on(self, block: dict[str, Any], start: datetime, end: datetime) -> bool:
        """Sit through a block, and say what came of it. Return whether that was a surprise."""
        planned = (end - start) // timedelta(minutes=1)
        promise = self.promise_of(block["title"])
        if promise is None or block["follow_up"]:
            self.now = end.astimezone(self.now.tzinfo)
            self.tenu("done", block["task_id"])
            return False
        minutes = min(planned, promise.minutes - promise.worked)
        promise.worked += minutes
        self.now = (start + timedelta(minutes=minutes)).astimezone(self.now.tzinfo)
        self.tenu("spent", block["task_id"], f"{minutes}m")
        if promise.worked == promise.minutes:
            promise.done_on = self.now.date()
            self.tenu("done", block["task_id"])
            return minutes < planned or block["later_min"] > 0
        if block["later_min"] > 0:
            return False
        self.tenu("edit", block["task_id"], "--left", f"{promise.minutes - promise.worked}m")
        self.count("time left")
        return True

    def close_day(self) -> None:
        self.watch(self, "evening")
        self.tenu("plan", "close")
        self.count("closing")

    def work_without_tenu(self, minutes: int) -> None:
        """Work on what Alex remembers, the earliest first, and tick it in the editor when done."""
        for name in ("report", "passport", "catalogue"):
            promise = self.promises[name]
            sitting = min(minutes, promise.minutes - promise.worked)
            promise.worked += sitting
            minutes -= sitting
            if sitting and promise.worked == promise.minutes:
                promise.done_on = self.now.date()
                self.tick_in_editor(self.story["work"][name])

    def tick_in_editor(self, words: str) -> None:
        for path in self.vault.rglob("*.md"):
            if path.parent.name in ("Plans", "Briefings", "Reviews"):
                continue
            lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
            ticked = [each.replace("[ ]", "[x]") if words in each else each for each in lines]
            if ticked != lines:
                path.write_text("".join(ticked), encoding="utf-8")


def live(alex: Person) -> None:
    """Play the five weeks."""
    alex.settle_in()
    for week in (first_week, second_week, week_of_the_trip, week_away, last_week):
        week(alex)


def ordinary_day(alex: Person, day: date, *says: str, closes: bool = True) -> None:
    alex.wake(day)
    if alex.mornings[day]["coming_back"]:
        alex.catch_up()
    for task in alex.mornings[day]["due"]["first"]:
        if task["context"] in ("reminder", "rappel"):
            alex.tenu("done", task["id"])
    for name in says:
        alex.say(name)
    alex.decide()
    alex.work_until()
    if closes:
        alex.close_day()


def first_week(alex: Person) -> None:
    """A call comes without warning, an agent adds a task, and Claire brings the site forward."""
    ordinary_day(alex, day_of(12), "run", "quote", "holiday")
    alex.receive("logo")
    ordinary_day(alex, day_of(13), "gift")

    alex.wake(day_of(14))
    alex.decide()
    alex.work_until("12:00")
    alex.book("surprise", f"{day_of(14)}T14:00", 60)
    alex.look_again()
    alex.work_until()
    alex.call_tool(alex.now, "task_create", {"title": alex.story["agent"]["asks"]})
    alex.close_day()

    alex.receive("moved")
    ordinary_day(alex, day_of(15), closes=False)
    alex.tenu("capture", alex.story["says"]["plumber"])
    alex.tenu("triage")
    ordinary_day(alex, day_of(16))
    for number in (17, 18):
        ordinary_day(alex, day_of(number), closes=False)


def second_week(alex: Person) -> None:
    """Alex is ill on Tuesday and away on Friday. The clocks go back on Sunday."""
    ordinary_day(alex, day_of(19))
    ordinary_day(alex, day_of(20), "ill", closes=False)
    ordinary_day(alex, day_of(21))
    alex.receive("texts")
    ordinary_day(alex, day_of(22))
    for number in (23, 24, 25):
        ordinary_day(alex, day_of(number), closes=False)


def week_of_the_trip(alex: Person) -> None:
    """Montreal has not changed its clocks yet, so it is five hours behind and not six."""
    ordinary_day(alex, day_of(26))
    ordinary_day(alex, day_of(27), "invoice", closes=False)
    alex.fly_to(MONTREAL)
    ordinary_day(alex, day_of(28), closes=False)
    ordinary_day(alex, day_of(29), "report", closes=False)
    alex.fly_to(PARIS)
    ordinary_day(alex, day_of(30), "armistice", closes=False)


def week_away(alex: Person) -> None:
    """Alex works on and does not open Tenu, whose server goes on by itself."""
    mails = {31: "cover", 1: "poster", 3: "expenses"}
    for number in (31, *range(1, 9)):
        day = day_of(number)
        alex.wait_until("06:00", day)
        if number in mails:
            alex.receive(mails[number])
        alex.wait_until("09:10")
        alex.tenu("tick")
        if day.weekday() < 5:
            alex.wait_until("17:10")
            alex.work_without_tenu(120)


def last_week(alex: Person) -> None:
    """Alex comes back, and Wednesday is a public holiday."""
    for day in (day_of(9), day_of(10), day_of(11), LAST_THURSDAY, LAST_FRIDAY):
        ordinary_day(alex, day, closes=day != day_of(11))
