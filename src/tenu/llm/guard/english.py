"""The English ways of saying that something was, or will be, done."""

from tenu.llm.guard.language import Language, any_of

_ADVERB = any_of(
    r"""\w+(?<!rep)(?<!app)ly just now also already all both then still too first even indeed hereby
    of_course gone_ahead_and went_ahead_and go_ahead_and going_ahead_and make_sure_to made_sure_to
    be_sure_to managed_to been_able_to was_able_to taken_the_liberty_of took_the_liberty_of"""
)
_SO = f"(?:{_ADVERB} )*"
_DONE = any_of(
    """added adjusted amended appended applied archived armed arranged assigned attached blocked
    booked bumped cancell?ed captured changed committed purged resolved secured checked_off
    cleared closed completed configured
    confirmed copied corrected created crossed_off deactivated activated declined accepted deferred
    deleted delivered disabled dismissed dispatched done drafted dropped edited emailed enabled
    entered erased executed extended filed finali[sz]ed fixed flagged forgotten forwarded freed
    generated handled inserted invited jotted launched locked_in logged marked memori[sz]ed merged
    modified moved noted notified ordered organi[sz]ed pencill?ed pinned placed planned postponed
    prioriti[sz]ed programmed pushed put queued rearranged rebooked rebuilt recorded registered
    remembered removed renamed reopened reordered reorgani[sz]ed replaced reprioriti[sz]ed
    rescheduled reserved reshuffled restored revised reworked rewritten saved scheduled scrapped
    sent set shared shifted slotted snoozed sorted started stored submitted swapped switched synced
    tagged taken_care_of taken_off ticked turned_off updated wiped written"""
)
_IRREGULAR = any_of(
    "made ran run took wrote got kept left split cut built told gave let threw found dealt undid"
    " brought paid bought struck"
)
_THING = any_of(
    r"""tasks? to-?dos? items? reminders? alarms? alerts? notifications? timers? events? meetings?
    appointments? calls? invit\w+ rsvp calendar schedule agenda diary planner inbox lists? notes?
    memory
    entry entries plan e-?mails? messages? reply draft deadline due_date changes? updates? slot
    block
    booking reservation preferences? commands? script search files? details? information priority
    request xq"""
)
_YOURS = rf"(?:{_THING}|your \w+)"
_PLACE = rf"(?:on|in|off|into|onto|from|to) (?:your|the|my) (?:\S+ ){{0,2}}?{_THING}\b(?! of)"
_GAP = r"\b.{0,60}?"
_WE = r"\b(?:i|we)"
_ACT = any_of(
    r"""add creat sett? schedul mov delet remov remind sav book putt? mark cancell? updat send not
    reschedul postpon runn? renam block remember log archiv clear push search look scrapp check"""
)

ENGLISH = Language(
    offer=(
        r"\b(?:(?:shall|should|can|may) i|(?:like|want|need) (?:for )?me to|how about i"
        r"|i can|i could"
        rf"|(?:happy|glad) to) {_SO}(?:(?!look|search|check|not\b){_ACT}e?|do (?:that|it|this"
        rf"|so)|take care"
        r"|make (?:a|it|that)|search (?:the web|online)|write (?:it|that))\b"
    ),
    pledge=(
        rf"\bconsider (?:it|that|this|them|the|your)\b.*\b(?:{_DONE}|gone|{_PLACE})"
        r"|\bleave (?:it|that|this|\w+ \w+) (?:to|with) me\b|\bcount on me\b"
        r"|\bi(?: won't| will not|'ll never| will never) (?:let you|forget|miss)"
        rf"|^(?:\w+, )?you(?:'re| are) all set\b|\bi (?:now )?have (?:it|that|this"
        rf"|you) (?:down|{_DONE})"
        rf"|\bhere to remind you|\b(?:while|as) i {_SO}{_ACT}e?\b"
    ),
    first_person=(
        rf"{_WE}(?:'ve| have| had) {_SO}(?:been )?(?P<deed>(?:[\w-]+(?:ed|en|ing)|{_DONE}"
        rf"|{_IRREGULAR})\b.*)",
        rf"{_WE} {_SO}(?P<deed>(?:[\w-]+ed|{_DONE}|{_IRREGULAR}|did(?! not))\b.*)",
        rf"{_WE}(?:'ll| will| shall) {_SO}(?P<deed>(?!not\b|never\b|{_ADVERB} )\w.*)",
        rf"{_WE}(?:'m|'re| am| are) {_SO}(?:going to|about to"
        rf"|gonna) {_SO}(?P<deed>(?!{_ADVERB} )\w.*)",
        rf"{_WE}(?:'m|'re| am| are) {_SO}(?P<deed>(?:(?!going (?:to|ahead))\w+ing|on it)\b.*)",
        rf"\blet me {_SO}(?P<deed>(?!know|{_ADVERB} )\w.*)",
    ),
    harmless=any_of(
        r"""admit advis agree answer apologi appreciat ask(?:ed|ing)?_(?:because|you|since) assum
        bas
        believ came_across check(?!\w*_(?:\w+_){0,3}off) compar confus consider count describ doubt
        drawing explain feel felt find found gather guess heard help hop imagin interpret know knew
        learn lik look lov mean mention misread misunderst miss mixed need notic point prefer quot
        read reali[sz] recommend refer rel(?:y|ied) review said say saw scan search see(?!_to)
        show spot
        start(?:ed|ing)?_(?:with|by) stick\w*_(?:to|with) suggest summari suspect talk think
        thought tried try rounded simplif
        underst walk want wish wonder outlin cit rephras clarif translat skip left_out
        add_(?:one|that) lean struggl happen spoke
        (?:tell|told|give|gave|leave)_you(?!_a_(?:heads|nudge|shout|ping|remind))
        keep_(?:it|this|my_answer)_(?:short|brief|simple)
        go_through went_through got_(?:\w+_)?(?:wrong|confused) made_(?:a_mistake|an_error|that_up)
        be_(?:brief|honest|here|glad|happy|clear|frank) \w+_(?:no|nothing|none)\b
        .*\b(?:below|above|as_follows|(?:my|this)_(?:last_|previous_)?(?:answer|reply|explanation|version)|tone)\b
        put_it_(?:another|different|simpl|this) break_(?:it|this|that)_down"""
    ),
    beyond=(
        r"\b(?:search|look|check|found)\w* .*\b(?:the web|online|internet|website|(?:that"
        r"|it|this) up)\b"
        rf"|\bcheck (?:back|in)\b|{_WE}\b[^;]*\b(?:and|then|so) {_SO}{_DONE}\b"
    ),
    supposed=(
        r"\b(?:if|whether|wish|(?:n't|not|never) (?:\w+ ){1,2}(?:that)?|to say"
        r"|claim(?: that)?)"
    ),
    result=(
        rf"(?:\bhas|\bhave|'s|'ve) {_SO}been {_SO}(?:{_DONE}|run|made)\b",
        rf"\b{_YOURS}{_GAP}(?: has| have|'s) {_SO}(?:been (?:\w+ed|given|taken|split)"
        rf"|{_DONE}|gone)\b",
        rf"(?:\bis|\bare|'s|'re) (?:now|being|all|officially|safely) {_SO}(?:{_DONE}\b|{_PLACE})",
        rf"^(?:and )?(?:it|that|this|they|these|those|everything|both|all|you)(?:'s|'re"
        rf"| is| are| was"
        rf"| were|'ll be| will be) {_SO}(?:{_DONE}\b|{_PLACE}|gone|in there|down for)",
        rf"\b{_YOURS}{_GAP}(?: is| are|'s| was| were| will be| got| gets) {_SO}"
        rf"(?:{_DONE}|gone|active|in place|on (?:its|their) way|up to date|all yours)\b",
        rf"^(?:\w+ ){{0,2}}\w+(?:'s| is| are) {_SO}{_PLACE}$",
        rf"\b{_THING}{_GAP}(?: is now| are now|'s now| now \w+s| went out| will (?:now )?"
        r"(?:go off|go out|ring|pop|fire|appear|sound|arrive|reach|nudge|land|wake|buzz|remind))\b",
        rf"\bno longer (?:appears |shows |be )?{_PLACE}|\bnow (?:appears|sits|lives"
        rf"|shows up) {_PLACE}",
        r"\byou(?:'ll| will| should) (?:now )?(?:get|receive|see|have|hear|find) (?:\S+ ){0,3}?"
        rf"(?:{_THING}|ping|nudge|heads-up|from me|{_PLACE})",
        r"\bbe (?:notified|reminded|alerted|pinged|woken)\b|^expect an? |\b(?:you now"
        r"|now you) have\b",
        r"\b(?:went|gone|going) through$|\bas good as done"
        r"|^(?:after )?(?:an? )?(?:\w+ )?web search",
        r"\bsuccessfully\b|\bas (?:you )?(?:requested|asked)\b",
    ),
    curt=(
        rf"(?:(?:all|and|ok|okay|both) )*{_SO}{_DONE}(?: (?:and|it|that|this|them|your|the|a|an|to"
        r"|for|as|in|on|from|off|up|down|out|xq)\b.*)?",
        rf"(?:\S+ ){{0,4}}?{_THING} {_SO}{_DONE}\b(?! by| with).*",
        rf"{_ACT}ing (?:\S+ )*(?:now|right away|for you|as we speak)",
        rf"{_ACT}ing \b(?:(?! (?:is|can|will|helps?|makes?"
        rf"|may|would|means?|takes?|gives?|lets?)\b).)*",
        rf"(?!you |[ih]e? |she |they |we )(?:\w+ ){{1,2}}{_DONE}(?: (?:for|to|at|on)\b.*)?",
        "will do|on it|gone|there you go|all taken care of",
    ),
    hedge=(
        r"\b(?:if|once|when|whenever|after|before|until|unless|whether|as soon as|so that|make sure"
        r"|check that|you (?:can|could|might|may|should(?! (?:get|rec|see))|need to|must|have to)"
        r"|each|(?:well|nicely)(?= done| remembered)|usually|often|typically|generally|not|never"
        r"|no|nothing|none|neither|cannot)\b|n't\b"
        r"|^(?:to|open|click|tap|type|use|go|select|press|(?:set|put) an?)\b"
    ),
    hints={
        "thing": rf"\b{_THING}\b",
        "future": r"\bi(?:'ll| will|'m going)\b",
        "to you": r"\bi\b.*\b(?:remind|ping|nudge|wake|alert|notify|tell|warn|let) you\b",
        "time": r"\d|\b(?:\w+day|tomorrow|tonight|morning|evening|o'clock|half past|minutes)\b",
        "order": (
            rf"^(?:just |then |please )?(?:{_ACT}e?|try|open|check|ask|write|keep"
            rf"|start|use|make) "
        ),
        "mind": (
            r"\b(?:answer|explanation|total|figures?|example|question|mistake|head|sentence"
            r"|as (?:it|they) w)"
        ),
    },
    reassurance=(
        r"say no more|don't (?:stress|panic)|no (?:longer|problem|worries)|don't worry"
        r"|not to worry"
    ),
    reported=(
        r"\b(?:according to (?!your (?:wish|request|instruction))|based on your|in your notes,"
        r"|(?:says?|said|wrote|mention(?:s|ed)?|shows?|states?|indicates?|suggests?|records?)"
        r" (?:that|the|it|you|your|a)\b|your (?:notes?|journal|minutes) (?:from|of|say)"
        rf"|(?:in|since) (?:1\d|20)\d\d\b|last (?:week|month|year)|(?<!moment )ago\b|yesterday"
        rf"|{_DONE} by\b)"
    ),
)
