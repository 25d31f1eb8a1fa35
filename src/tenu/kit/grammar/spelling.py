"""Contractions, abbreviations and slips of the finger, which should not change what is meant."""

from collections.abc import Iterable


def _table(lines: str) -> dict[str, str]:
    """Read entries such as `pls plz = please`, which are parted by commas."""
    entries = (entry.partition("=") for entry in lines.split(","))
    return {short: full.strip() for shorts, _, full in entries for short in shorts.split()}


ELISIONS = _table("j = je, l = le, d = de, qu = que, n = ne, c = ce, m = me, s = se, t = te")
"""What stands before a French apostrophe."""
ENDINGS = _table("m = am, ve = have, ll = will, re = are, d = would, t = not")
"""What stands after an English one."""
BEFORE_NOT = _table(
    """don = do, doesn = does, didn = did, won = will, isn = is, aren = are, wasn = was,
    weren = were, haven = have, hasn = has, hadn = had, shouldn = should, wouldn = would,
    couldn = could, needn = need, mustn = must, ain = is, shan = will"""
)
BEFORE_IS = frozenset({"what", "it", "that", "when", "where", "who", "there", "how", "here"})

SHORT_FORMS = {f"{start}t": f"{verb} not" for start, verb in BEFORE_NOT.items()} | _table(
    """cant cannot = can not, im = i am, ive = i have, whats = what is, whens = when is, wheres
    = where is, whos = who is, thats = that is, theres = there is, hows = how is, itll = it
    will, lets = let s, gonna = going to, wanna = want to, gotta = have to, lemme = let me,
    gimme = give me, u = you, ur = your, r = are, wat wht = what, wen = when, abt = about,
    thru = through, mtg mtng = meeting, mtgs = meetings, appt apt appmt = appointment, appts
    = appointments, cal = calendar, prio pri = priority, mv = move, rm = remove, del =
    delete, resched = reschedule, dl ddl = deadline, proj = project, pls plz plse = please,
    thx thnx ty = thanks, cuz coz bc = because, j = je, jai = je ai, jsuis chuis chui jsui =
    je suis, jdois jdoi = je dois, jpeux = je peux, jvais = je vais, jveux = je veux, jfais =
    je fais, jattends jattend = je attends, jaimerais = je aimerais, c cest = ce est, cetait
    = ce etait, d = de, l = le, qu ke = que, quest = que est, keske kesk kestce = que est ce
    que, eske esk = est ce que, koi = quoi, kan qd = quand, ki = qui, ya = y a, quil = que
    il, dici = de ici, dune = de une, dun = de un, jusqua = jusqu a, nai = ne ai, noublie =
    ne oublie, lai = le ai, tt = tout, tte = toute, ts = tous, avc = avec, qqch
    qqc qqchose = quelque chose, cb cmb = combien, bcp = beaucoup, bjr = bonjour, slt =
    salut, cc = coucou, mrc = merci, dsl = desole, pcq psk = parce que, pk pq = pourquoi, mtn
    mnt = maintenant, dja = deja, suppr = supprime, reu = reunion, reus = reunions, fo =
    faut, tlm = tout le monde, n = and, shant = will not, ad = add, pus = plus, reschedual
    reshedule = reschedule, shedule schedual = schedule, shd shud = should, cd cud = could,
    rn = right now, ye = you, chu = je suis, evt = evenement, evts = evenements, aprm =
    aprem, sry soz = sorry, nan nn = non, jle = je le, jla = je la, g = je ai, w = with,
    todays = today s, tomorrows = tomorrow s, dunno = do not know, tix = tickets, bday =
    birthday, nd = and, wiv = with, vla = voila, jlai = je le ai, jme = je me, kel = quel,
    kelle = quelle, ct = ce etait, jy = je y, jen = je en, yen = y en, pa = pas, mm = meme,
    msg = message"""
)
DATE_FORMS = _table(
    """tmrw tmr tmw tmrrw tomo tmoro tomoz 2mro 2moz 2moro 2morrow 2mrw = tomorrow, 2day tdy =
    today, 2nite = tonight, arvo aft = afternoon, morn = morning, nxt = next, wk = week, wknd
    = weekend, til = until, auj ajd ajrd aujd ojd aujourdhui = aujourd'hui, dem1 2m1 2main
    dmn = demain, proch = prochain, weds = Wednesday, fri = Friday, thu = Thursday, tues =
    Tuesday, thurs thur = Thursday, ds = dans, pr = pour, b4 = before, w/ = with"""
)
"""These are also spelled out for the reader of dates, which works on the text."""

REWORDED = {
    r"[àa] soir": "ce soir",
    r"[àa] matin": "ce matin",
    r"(?:en |dans l['’])?avant-midi": "matin",
    r"(?<=, )(?:hour|time)(?= \d)": "at",
    r"(?<=, )heure(?= \d)": "à",
    r"(?:starting|beginning)(?: at| from)?(?= \d\d?(?::\d\d| ?[ap]m))": "at",
    r"(?<=\d )of the morning": "in the morning",
    r"(?<=\d )of the (?:afternoon|evening)": "pm",
    r"ce midi(?= [àa] \d)": "aujourd'hui",
    r"aux deux semaines": "toutes les deux semaines",
    r"tomorrow itself": "tomorrow",
    r"(?<=rappel )quotidien": "tous les jours",
    r"(?<=rappel )hebdo(?:madaire)?": "toutes les semaines",
    r"(?<!toute )la (?:soirée|matinée|journée) du(?= \d)": "le",
    r"(?:(?<=di )|(?<=\d ))à partir de(?= \d\d? ?h)": "à",
    r"everyday(?= *+(?:$|[,.]|at |except |but ))": "every day",
    r"in(?= (?:mon|tues|wednes|thurs|fri|satur|sun)day\b(?!['’]s))": "on",
    r"a week tomorrow": "in 8 days",
    r"a week today": "in 7 days",
    r"p m(?= |$)": "pm",
    r"(?<=\w )a m(?= |$)": "am",
    r"(?:starting|from) this week": "starting today",
    r"[àa] partir de cette semaine": "à partir d'aujourd'hui",
    r"all the day": "all day",
    r"times in a": "times a",
    r"(?:(?<=for )|(?<=, )|(?<=on )|(?<=by )|(?<=to ))wed(?= *+(?:$|[,.\d]|at ))": "Wednesday",
    r"(?:(?<=for )|(?<=, )|(?<=on )|(?<=by )|(?<=to ))sat(?= *+(?:$|[,.\d]|at ))": "Saturday",
    r"(?:(?<=for )|(?<=, )|(?<=on )|(?<=by )|(?<=to ))sun(?= *+(?:$|[,.\d]|at ))": "Sunday",
    r"ill(?= (?:do|be|get|have|take|finish|work|call|need|start|go|make|send|pay))": "I will",
    r"more late": "later",
    r"more early": "earlier",
    r"(?<=remind me )2(?= [a-z])(?! (?:min|h|day|week))": "to",
    r"(?<=need )2(?= [a-z])(?! (?:min|h|more))": "to",
}
"""Patterns of regional or hurried ways to say when, and the usual way."""
AFTER_A_LOST_APOSTROPHE = frozenset(
    """agenda heure apres aprem echeance horaire evenement ajouter appeler aller acheter envoyer
    annuler avancer ecrire appel estimation alarme ordi""".split()  # noqa: SIM905
)
"""As in "lagenda" or "dappeler"."""

_DATE_WORDS = frozenset(
    """tomorrow yesterday tonight monday tuesday wednesday thursday friday saturday sunday
    morning afternoon evening september october november december minutes demain mercredi
    vendredi samedi dimanche semaine prochain prochaine septembre octobre novembre decembre
    """.split()  # noqa: SIM905
)
_NO_SLIPS = frozenset({"mourning", "moring", "minute", "minuets", "minues", "demains", "demian"})
_OTHER_SLIPS = _table("tommorow tommorrow tomorro = tomorrow, wensday wendsday = wednesday")
SHORTEST_MENDED = 4
SHORTEST_WITH_A_WRONG_LETTER = 6


def mend_date_word(word: str) -> str | None:
    """Return the word of a date for which this is a slip, such as "thrusday"."""
    if word in _OTHER_SLIPS:
        return _OTHER_SLIPS[word]
    if len(word) <= SHORTEST_MENDED or word in _NO_SLIPS or word.removesuffix("s") in _DATE_WORDS:
        return None
    if word in _DATE_WORDS:
        return None
    # A wrong letter makes too many real words: "domain", "meaning".
    near = (known for known in _DATE_WORDS if is_slip(word, known, wrong_letter=False))
    return min(near, default=None)


def mend(word: str, known: Iterable[str]) -> list[str]:
    """Return the known words for which this one may be a slip."""
    if len(word) < SHORTEST_MENDED or not word.isalpha():
        return []
    wrong_letter = len(word) >= SHORTEST_WITH_A_WRONG_LETTER
    return sorted(each for each in known if is_slip(word, each, wrong_letter=wrong_letter))


def is_slip(typed: str, meant: str, *, wrong_letter: bool) -> bool:
    """Tell whether one letter, not the first, was left out, added or swapped with the next."""
    if typed == meant or typed[:1] != meant[:1] or abs(len(typed) - len(meant)) > 1:
        return False
    at = 0
    while typed[at : at + 1] == meant[at : at + 1]:
        at += 1
    if len(typed) != len(meant):
        return typed[at + 1 :] == meant[at:] or typed[at:] == meant[at + 1 :]
    swapped = typed[at : at + 2] == meant[at : at + 2][::-1] and typed[at + 2 :] == meant[at + 2 :]
    return swapped or (wrong_letter and typed[at + 1 :] == meant[at + 1 :])
