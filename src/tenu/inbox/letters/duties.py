"""Find the requests and the promises of a mail's text, each with its owner and its day."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tenu.core.text import one_line
from tenu.inbox.deadlines import Dating, Deadline, days_from_former_date, without
from tenu.inbox.letters import english, french
from tenu.inbox.letters.acts import Act, judge
from tenu.inbox.letters.duty import Duty, join
from tenu.inbox.letters.formulas import SENT_TO_MANY, SMALL_PRINT, is_name
from tenu.inbox.letters.leads import Lead, Owner, Sign, find_leads
from tenu.inbox.letters.prose import Line
from tenu.inbox.words import level
from tenu.kit.grammar.verbs import starts_with_verb

# How probable the classifier must find a sentence, by what the wordings saw in it.
WITH_NO_DAY = {Sign.SURE: 0.45, Sign.FAIR: 0.65, Sign.LOOSE: 0.75}
WITH_LOOSE_LEAD_AND_DAY = 0.1
WITH_NO_LEAD_AND_FIRM_DAY = 0.25
WITH_NO_LEAD = 0.7

_JOINING = re.compile(
    r"(?i)(?:[ ,;:–—-]|\b(?:and|so|but|then|also|et|puis|mais|donc|ensuite|je|nous|if|que|est-ce"
    r"|de mon c[ôo]t[ée]|on my side|in return|in turn|meanwhile|please|pls|svp|stp|thanks|merci"
    r"|s'il (?:te|vous) pla[îi]t)\b|[.?!…])+$"
)
_OWED = re.compile(
    r"\b(?:outstanding|missing|on your side|from you|manquant\w*|a fournir|de (?:votre|ton) cote)\b"
)
_DENIES = re.compile(r"^(?:(?:je|nous|on) n(?:e |')|(?:i|we) (?:won't|will not|can't|cannot)|ne )")
_TO_THE_READER = re.compile(r"\b(?:you|your|vous|votre|vos|te|t|toi|ton|ta|tes)\b")
_VERB = re.compile(rf"^{french.CLITICS}\S*(?: (?:me|you|us)\b)?")
_AND = re.compile(r",? (?:and then|and|then|plus|et|puis|ainsi que) |[,;] ")
_ONLY_A_DEADLINE = re.compile(
    r"(?:\W|\b(?:i|we|d|ll|s|will|would|really|do|need|needed|it|them|this|that|these|they|re|is"
    r"|are|be|the|a|due"
    r"|deadline|ideally|ideal|want|wants|he|she|ils|veulent|go|can|promise|so|and|then|sera|plutot"
    r"|great|good|fine|perfect|best"
    r"|lovely|please|pls|thanks|if|possible|ok|okay"
    r"|works?|for|me|us|back|in|have|has|to|say|any|time|no|rush|but|helpful|help|enough|plenty"
    r"|latest|let"
    r"|il|nous|en|ai|j|aurais?|besoin|faut|faudrait|le|la|les|l|ce|c|ca|est|serait|parfait|bien|top"
    r"|idealement|si|merci|stp|svp|date|limite|delai|suffira|suffit|irait|ira|pour|moi|tres"
    r"|promis)\b)*"
)
_DEPENDS = re.compile(
    r"\b(?:des que|, que|combien il|ou|as|sinon|si|quand|lorsque|une fois que|pour que|if|when|once"
    r"|unless|until"
    r"|so(?: that)?) $"
)
_THE_FOLLOWING = re.compile(
    r"(?i)\b(?:the following(?: (?!from)\w+)?|from you|de (?:toi|vous)"
    r"|(?:a few|a couple of|two|three|four|these) \w+"
    r"|les? \w+ suivante?s?|(?:deux|trois|quelques) \w+|ce qui suit)|:$"
)


def find_duties(lines: Sequence[Line], dating: Dating) -> list[Duty]:
    """Return what the sentences of a mail ask and promise."""
    finder = _Finder(dating)
    leads = {line.lead for line in lines}
    for line, following in zip(lines, [*lines[1:], Line("")], strict=False):
        finder.read(line, following.text, introduces=line.text in leads)
    return finder.duties


class _Finder:
    def __init__(self, dating: Dating) -> None:
        self.duties: list[Duty] = []
        self._dating = dating
        self._language = french if dating.lang == "fr" else english
        self._list_duty: Duty | None = None
        """What the sentence that introduces the present list asks or promises."""
        self._sentences_since_duty = 0

    def read(self, line: Line, following: str, *, introduces: bool) -> None:
        """Add the duties of one sentence."""
        self._sentences_since_duty += 1
        if not line.lead and self._dates_former_duty(line.text):
            return
        found = self._read_item(line) if line.lead else None
        if found is None:
            is_dated_later = introduces or self._read_lone_deadline(following) is not None
            found = self._read_sentence(line.text, is_dated_later=is_dated_later)
        if introduces:
            is_open = found and (line.text.endswith(":") or _THE_FOLLOWING.search(found[-1].what))
            self._list_duty = found.pop() if is_open else self._read_bare_lead(line.text)
        for duty in found:
            self._add(duty)

    def _read_bare_lead(self, sentence: str) -> Duty | None:
        """Read "Still outstanding:", which has no verb."""
        if not (sentence.endswith(":") and _OWED.search(level(sentence))):
            return None
        verb = "m'envoyer" if self._dating.lang == "fr" else "send me"
        return Duty(sentence, Owner.READER, verb, self._dating.find_deadline(sentence))

    def _add(self, duty: Duty) -> None:
        is_near = self.duties and self._sentences_since_duty <= 1
        joined = join(self.duties[-1], duty) if is_near else None
        self._sentences_since_duty = 0
        if joined:
            self.duties[-1] = joined
        else:
            self.duties.append(duty)

    def _dates_former_duty(self, sentence: str) -> bool:
        """Give "Wednesday at the latest, please" to the duty before it."""
        if not self.duties or self.duties[-1].deadline or self._sentences_since_duty > 2:
            return False
        deadline = self._read_lone_deadline(sentence)
        if deadline is None:
            return False
        former = self.duties[-1]
        self.duties[-1] = former._replace(deadline=deadline, quote=f"{former.quote} {sentence}")
        return True

    def _read_lone_deadline(self, sentence: str) -> Deadline | None:
        said = self._before_aside(sentence)
        deadline = self._dating.find_deadline(said)
        is_alone = deadline and _ONLY_A_DEADLINE.fullmatch(level(without(said, deadline)))
        return deadline if is_alone else None

    def _read_item(self, line: Line) -> list[Duty] | None:
        """Read an item of a list as the end of the sentence that introduces it."""
        whole = self._list_duty
        leads = find_leads(line.text, self._language.WORDINGS)
        if whole is None or any(
            lead.end > lead.start == 0 or lead.sign is Sign.SURE for lead in leads
        ):
            return None
        deadline = self._dating.find_deadline(line.text)
        what = re.sub(r"^(?:de |d['’](?=\w))", "", self._before_aside(without(line.text, deadline)))
        what = re.sub("^du ", "le ", what)
        if not starts_with_verb(re.sub(f"^{french.CLITICS}", "", what)):
            verb = one_line(_THE_FOLLOWING.sub("", whole.what)) if not whole.is_verbatim else ""
            what = (
                f"{verb} {what[:1].lower()}{what[1:]}"
                if verb and what[1:2].islower()
                else f"{verb} {what}"
            )
        what = _JOINING.sub("", what).strip()
        return [Duty(line.text, whole.owner, what, deadline or whole.deadline, whole.name)]

    def _read_sentence(self, sentence: str, *, is_dated_later: bool) -> list[Duty]:
        folded = level(sentence)
        if SMALL_PRINT.search(folded) or SENT_TO_MANY.search(folded):
            return []
        act = judge(sentence)
        leads = find_leads(sentence, self._language.WORDINGS)
        # In "send it so I can start", the second half promises nothing.
        leads = [
            lead for n, lead in enumerate(leads) if not _depends(lead, folded, is_first=n == 0)
        ]
        ends = [*(lead.start for lead in leads[1:]), len(sentence)]
        duties = []
        for position, (lead, end) in enumerate(zip(leads, ends, strict=False)):
            start = 0 if position == 0 else lead.start
            read = list(self._read_clause(sentence, lead, start, end))
            is_dated = any(duty.deadline for duty in read) or is_dated_later
            is_dated = is_dated or days_from_former_date(folded[lead.start : end]) is not None
            if self._binds(lead, act, folded[start:end], is_dated=is_dated):
                duties += read
        if duties or self._language.EMPTY_WORDS.search(folded):
            return _share_last_deadline(duties)
        return self._read_verbatim(sentence, act)

    def _read_verbatim(self, sentence: str, act: Act) -> list[Duty]:
        """The classifier alone finds what no wording does, and the sentence is then the title."""
        is_in_the_future = re.search(
            r"\bwill be\b|\b(?:sera|seront)\b", sentence
        ) and not sentence.endswith("?")
        is_promise = act.promise > act.request + act.proposal or (
            is_in_the_future and act.request < 0.8
        )
        owner = Owner.WRITER if is_promise else Owner.READER
        deadline = None if act.proposal > act.request else self._dating.find_deadline(sentence)
        is_firm = (
            deadline is not None
            and deadline.is_firm
            and not re.search(r"until|till|jusqu", sentence)
        )
        if _DENIES.search(level(sentence)) and not sentence.endswith("?"):
            return []
        if act.binds < (WITH_NO_LEAD_AND_FIRM_DAY if is_firm else WITH_NO_LEAD):
            return []
        return [Duty(sentence, owner, sentence, deadline, _find_called(sentence), is_verbatim=True)]

    def _binds(self, lead: Lead, act: Act, clause: str, *, is_dated: bool) -> bool:
        empty = self._language.EMPTY_WORDS.search(clause)
        if empty and not (is_dated and (lead.sign is Sign.SURE or empty[0] == "ci-joint")):
            return False
        if lead.owner is Owner.NAMED:
            to_reader = _TO_THE_READER.search(clause)
            return bool(to_reader and (is_dated or lead.head or "send" in clause))
        if is_dated:
            return lead.sign > Sign.LOOSE or act.binds >= WITH_LOOSE_LEAD_AND_DAY
        # What writers say that they will do is often only news of themselves.
        is_news = lead.owner is Owner.WRITER and not _TO_THE_READER.search(clause)
        sign = Sign(max(lead.sign - 1, 0)) if is_news else lead.sign
        return act.binds >= WITH_NO_DAY[sign]

    def _read_clause(self, sentence: str, lead: Lead, start: int, end: int) -> Iterator[Duty]:
        before, tail = sentence[start : lead.start], _JOINING.sub("", sentence[lead.end : end])
        name = lead.name or (
            _find_called(sentence[: lead.start]) if lead.owner is Owner.READER else ""
        )
        said = self._before_aside(tail)
        verb = ""
        for part in self._split_by_deadline(lead.head + said):
            deadline = self._dating.find_deadline(part)
            what = without(part, deadline)
            if verb and not starts_with_verb(re.sub(f"^{french.CLITICS}", "", what)):
                what = f"{verb} {what}"
            if not verb:
                deadline = deadline or self._deadline_around(before, tail[len(said) :])
                verb = what[: len(what) - len(_VERB.sub("", what, count=1))]
            what = re.sub(r"^(?:to|pour) ", "", _JOINING.sub("", what))
            yield Duty(sentence, lead.owner, what, deadline, name, lead_in=sentence[: lead.start])

    def _split_by_deadline(self, text: str) -> list[str]:
        """Cut "the quote by Monday and the plan by Friday" in two."""
        parts, start = [], 0
        for one, other in pairwise(self._dating.find_deadlines(text)):
            joint = _AND.search(text, one.span[1], other.span[0] + 1)
            if joint and text[joint.end() : other.span[0]].strip():
                parts.append(text[start : joint.start()])
                start = joint.end()
        return [*parts, text[start:]]

    def _deadline_around(self, before: str, after: str) -> Deadline | None:
        """A day after the instruction counts only if it is firm, or stands alone."""
        for text in (after, before):
            for deadline in self._dating.find_deadlines(text):
                start, end = deadline.span
                left = re.split(r"[,;:–—]| - ", text[:start])[-1]
                right = re.split(r"[,;:–—]| - ", text[end:])[0]
                if (
                    text is before
                    or deadline.is_firm
                    or _ONLY_A_DEADLINE.fullmatch(level(f"{left} {right}"))
                ):
                    return deadline
        return None

    def _before_aside(self, text: str) -> str:
        for aside in self._language.ASIDE.finditer(level(text), 1):
            said = text[: aside.start()]
            # In "tell me by Friday if you can come", the condition is what is asked.
            is_object = aside[0].strip(" ,").startswith(("si ", "if "))
            if not is_object or without(said, self._dating.find_deadline(said)):
                return said
        return text


def _share_last_deadline(duties: list[Duty]) -> list[Duty]:
    """In "I'll read it and I'll answer by Friday", both are due then."""
    last = duties[-1] if duties else None
    return [
        duty._replace(deadline=duty.deadline or last.deadline)
        if last and duty.owner == last.owner
        else duty
        for duty in duties
    ]


def _depends(lead: Lead, folded: str, *, is_first: bool) -> bool:
    """Only first in a sentence is "if you could…" a request."""
    if is_first:
        return lead.owner is Owner.WRITER and bool(
            re.search(r"\b(?:si|if) $", folded[: lead.start])
        )
    is_a_condition = folded.startswith(("si ", "if "), lead.start)
    return is_a_condition or bool(_DEPENDS.search(folded, 0, lead.start))


def _find_called(text: str) -> str:
    """Return the name in "Lucas, please…"."""
    called = re.match(r"(?:(?:And|Et|Also),? )?@?([^,:–—]{2,30}?) ?(?:[,:–—]| - |$)", text.strip())
    return called[1] if called and is_name(called[1]) and len(called[1].split()) <= 2 else ""
