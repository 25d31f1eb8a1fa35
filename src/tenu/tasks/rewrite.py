"""Change one thing on a task line, in the line's own spelling, and nothing else."""

import re
from dataclasses import dataclass
from datetime import date, time

from tenu.core.text import fold
from tenu.index.conventions import Conventions
from tenu.index.fields import read_facts
from tenu.index.line import EMOJI, Field, TaskLine, read_line
from tenu.index.reading import SOMEDAY_TAGS, TAG
from tenu.index.task import Priority
from tenu.index.values import PRIORITY_SPELLINGS, read_moment, respell_day, respell_time
from tenu.vault.escape import escape, escape_value
from tenu.when.clock_times import Times, read_times, to_minutes, to_time
from tenu.when.lengths import write_length
from tenu.when.windows import FRENCH_WINDOWS

# The bracketed keys that the Tasks plugin knows. It reads from the right, and stops at any other.
_PLUGIN_KEYS = {*EMOJI, "priority", "repeat"} - {"pri", "every"}

TimeOfDay = time
"""Inside `Pen`, the name `time` is that of a method."""


@dataclass(frozen=True)
class Pen:
    """An editor of one task line.

    Each method gives a pen on the changed line. A value of `None` removes its field.
    """

    line: TaskLine
    conventions: Conventions

    @property
    def text(self) -> str:
        """The line as it now reads."""
        return self.line.text

    def mark(self, mark: str) -> "Pen":
        """Set the character in the box."""
        return self._splice(self.line.box, self.line.box + 1, mark)

    def title(self, title: str) -> "Pen":
        """Replace the words and tags of the line, but for the tags that no title shows."""
        words = self.line.words()
        tags = [tag for a, b in words for tag in TAG.findall(self.text[a:b])]
        quiet = (fold(self.conventions.task_tag or ""), *SOMEDAY_TAGS)
        kept = [tag for tag in tags if fold(tag) in quiet]
        new = " ".join([escape(title), *(f"#{t}" for t in kept if t not in TAG.findall(title))])
        if not words:
            return self._splice(self.line.body, self.line.body, new + " ")
        pen = self
        for start, end in reversed(words[1:]):
            pen = pen._cut(*self._trimmed(start, end))
        return pen._splice(*self._trimmed(*words[0]), new)

    def day(self, key: str, day: date | None) -> "Pen":
        """Set a date field, in the spelling that it already has."""
        old = self.line.field(key)
        if day and old:
            return self.put(key, respell_day(old.value, day, self.conventions.day_first))
        return self.put(key, str(day) if day else None)

    def time(self, at: TimeOfDay | None) -> "Pen":
        """Set the task's time of day.

        Keep a time where the line has one, else beside the date, where the plugin reads on.
        """
        if at is None:
            return self.time_in_date("due", None).time_in_date("scheduled", None).put("time", None)
        in_dates = {key: self._time_in(key) for key in ("scheduled", "due")}
        shown = in_dates["scheduled"] or in_dates["due"]
        if shown and not self.line.field("time"):
            pen = self
            # A deadline that has another time than the task's own keeps it.
            for key in (key for key, own in in_dates.items() if own == shown):
                pen = pen.time_in_date(key, at)
            return pen
        times = self._times()
        if times and times.end:
            end = to_time(to_minutes(at) + times.end - times.start)
            return self.put("time", f"{at:%H:%M} - {end:%H:%M}")
        return self.put("time", f"{at:%H:%M}")

    def time_in_date(self, key: str, at: TimeOfDay | None) -> "Pen":
        """Change or remove the time that a date holds. A date with no time is given none."""
        old = self.line.field(key)
        if old is None or self._time_in(key) is None:
            return self
        return self.put(key, respell_time(old.value, at))

    def end_by(self, at: TimeOfDay | None) -> "Pen":
        """Set the time by which the task must end. A `by` that names someone is left alone."""
        for field in self.line.fields:
            if field.key != "by" or not field.value[:1].isdigit():
                continue
            if at is None:
                return self._cut(field.start, field.end).end_by(None)
            value_end = field.value_start + len(field.value)
            return self._splice(field.value_start, value_end, f"{at:%H:%M}")
        return self._add_own(f"[by:: {at:%H:%M}]") if at else self

    def window(self, window: str | None) -> "Pen":
        """Set the part of the day, in the person's language."""
        if window and self.conventions.lang == "fr":
            window = FRENCH_WINDOWS.get(window, window)
        return self.put("window", window)

    def length(self, key: str, minutes: int | None) -> "Pen":
        """Set a length. An estimate changes the line's range of times, if it has one."""
        times = self._times() if key == "est" else None
        if minutes and times and times.end and minutes < 24 * 60:
            start, end = to_time(times.start), to_time(times.start + minutes)
            return self.put("time", f"{start:%H:%M} - {end:%H:%M}")
        return self.put(key, write_length(minutes) if minutes else None)

    def priority(self, priority: Priority | None) -> "Pen":
        """Set the priority, as an emoji or a word according to the line."""
        if priority is None:
            return self.put("pri", None)
        emoji, french = PRIORITY_SPELLINGS[priority][:2]
        if not (old := self.line.field("pri")):
            word = french if self.conventions.lang == "fr" else priority
            return self._add_last(emoji) if self._in_emoji() else self.put("pri", word)
        in_english = old.value.lower() in PRIORITY_SPELLINGS or old.label.lower() == "priority"
        word = priority if in_english else french
        return self.put("pri", emoji if old.is_emoji else word)

    def repeat(self, rule: str | None) -> "Pen":
        """Set the repeat rule, in the Tasks plugin's words and field if the plugin can say it."""
        old = self.line.field("every")
        if rule is None:
            return self.put("every", None)
        from tenu.when.repeat.spelling import plugin_reads, spell_rule

        facts, _ = read_facts(self.line, self.conventions.day_first)
        rule = spell_rule(rule, facts.get("due") or facts.get("scheduled") or facts.get("start"))
        if old and (plugin_reads(rule) or not _plugin_knows(old)):
            return self.put("every", rule)
        if plugin_reads(rule):
            return self._add_last(f"🔁 {rule}" if self._in_emoji() else f"[repeat:: {rule}]")
        return self.put("every", None)._add_own(f"[every:: {rule}]")

    def name(self, key: str, name: str | None) -> "Pen":
        """Set a field that holds people's text, which may not close its brackets."""
        if not name:
            return self.put(key, None)
        old = self.line.field(key)
        value = escape_value(name.replace("[", "(").replace("]", ")"))
        if old and self.text[old.start] == "(":
            value = re.sub(r"[()]", "", value)
        return self.put(key, f"[[{value}]]" if old and old.value.startswith("[[") else value)

    def anchor(self, id: str) -> "Pen":
        """Write the task's id on its line, so that the id outlasts edits."""
        return self if self.line.field("anchor") else self._add_own(f"<!-- t-{id} -->")

    def someday(self, someday: bool) -> "Pen":
        """Add or remove the tag that keeps a task out of every plan."""
        tags = [tag for tag in TAG.finditer(self.text) if fold(tag[1]) in SOMEDAY_TAGS]
        if someday == bool(tags):
            return self
        if someday:
            return self._add_own(f"#{SOMEDAY_TAGS[self.conventions.lang == 'fr']}")
        return self._cut(*tags[0].span()).someday(someday=False)

    def put(self, key: str, value: str | None) -> "Pen":
        """Write a value that is already spelled. A second field of the same meaning goes."""
        same = [field for field in self.line.fields if field.key == key]
        pen = self
        for extra in reversed(same if value is None else same[1:]):
            pen = pen._cut(extra.start, extra.end)
        if value is None:
            return pen
        if same:
            return pen._splice(same[0].value_start, same[0].value_start + len(same[0].value), value)
        if key not in _PLUGIN_KEYS:
            return self._add_own(f"[{key}:: {value}]")
        spelled = f"{EMOJI[key][0]} {value}" if self._in_emoji() else f"[{key}:: {value}]"
        return self._add_last(spelled)

    def _times(self) -> Times | None:
        field = self.line.field("time")
        return read_times(field.value) if field else None

    def _time_in(self, key: str) -> TimeOfDay | None:
        field = self.line.field(key)
        moment = field and read_moment(field.value, self.conventions.day_first)
        return moment[1] if moment else None

    def _in_emoji(self) -> bool:
        plugin_fields = [field for field in self.line.fields if _plugin_knows(field)]
        if plugin_fields:
            return any(field.is_emoji for field in plugin_fields)
        bracketed = any(field.key in ("pri", "every") for field in self.line.fields)
        return self.conventions.emoji and not bracketed

    def _add_own(self, piece: str) -> "Pen":
        """Add after the title and before the plugin's fields."""
        words = [(a, b) for a, b in self.line.words() if TAG.sub("", self.text[a:b]).strip()]
        title_end = words[-1][1] if words else self.line.body
        for field in self.line.fields:
            if field.start >= title_end and _plugin_knows(field):
                return self._splice(field.start, field.start, piece + " ")
        return self._add_last(piece)

    def _add_last(self, piece: str) -> "Pen":
        block = self.line.field("block")
        end = len(self.text[: block.start if block else None].rstrip())
        return self._splice(end, end, " " + piece)

    def _cut(self, start: int, end: int) -> "Pen":
        if start == self.line.body:
            return self._splice(start, len(self.text) - len(self.text[end:].lstrip()), "")
        spaced = self.text[start - 1].isspace() and not self.text[end : end + 1].strip()
        return self._splice(start - spaced, end, "")

    def _trimmed(self, start: int, end: int) -> tuple[int, int]:
        words = self.text[start:end]
        return end - len(words.lstrip()), start + len(words.rstrip())

    def _splice(self, start: int, end: int, piece: str) -> "Pen":
        line = read_line(self.text[:start] + piece + self.text[end:], timed=self.line.timed)
        # Without its only field, a line with no title would stop being a task.
        return Pen(line, self.conventions) if line else self


def _plugin_knows(field: Field) -> bool:
    return field.is_emoji or field.label.lower() in _PLUGIN_KEYS


def start_line(title: str, conventions: Conventions) -> Pen | None:
    """Begin a new task's line, unless the title is blank."""
    words = escape(title)
    tag = f" #{conventions.task_tag}" if words and conventions.task_tag else ""
    line = read_line(f"- [ ] {words}{tag}")
    return Pen(line, conventions) if line else None
