"""English words, by the kind that stands for them in a sentence's shape."""

GRAMMAR = """
i me my we our let you your yours it that this these those they them there here he she the a an all
both everything is are was were be been being am 's have has had do does did will would can could
shall should may might must going to for of on in into from off up down out by with as at and but so
or already still want like need get got what which who how about back
"""
"""Words that stand for themselves."""

KINDS = {
    "NOT": "no not never nothing none neither nor cannot unable without unchanged impossible yet",
    "IF": "if once when whenever unless whether until after before because since while",
    "NOW": "now just successfully officially instead safely away straight duly hereby shortly",
    "YES": "ok okay sure alright absolutely certainly understood perfect great course yep right",
    "PAST": "yesterday ago last earlier previously originally recently twice",
    "OFTEN": "usually often typically generally normally automatically always sometimes most many",
    "DAY": """monday tuesday wednesday thursday friday saturday sunday tomorrow today tonight
        morning afternoon evening noon week weekend am pm""",
    "MONTH": "january february march april june july august september october november december",
    "SOURCE": """according says say states mentions shows indicates suggests records lists wrote
        writes reads appears seems listed per""",
    "ANSWER": """below above answer explanation summary version example wording question sentence
        paragraph total tone detail details point points following""",
    "WEB": "web online internet google googled website websites site sites browsed",
    "ALERT": """reminder reminders alarm alarms alert alerts notification notifications timer nudge
        ping heads""",
    "PLACE": "calendar agenda diary planner list lists notes memory inbox schedule plan journal",
    "THING": """task tasks item items event events entry entries meeting meetings appointment
        appointments note email emails mail message invite invitation reply command script file
        files slot change changes preference preferences request deadline""",
    "STANDING": "scheduled planned booked set due reserved confirmed blocked fixed marked",
    "DONE": """added adjusted amended appended applied archived arranged assigned attached bumped
        canceled cancelled captured changed cleared closed completed configured copied corrected
        created crossed deactivated activated declined accepted deferred deleted delivered disabled
        dismissed dispatched done dropped edited emailed enabled entered erased executed extended
        filed flagged forgotten forwarded freed handled inserted installed invited jotted launched
        locked logged memorised memorized merged messaged modified moved muted noted notified
        ordered paid pencilled penciled pinned placed popped postponed programmed purged pushed put
        queued ran rearranged rebooked recorded registered reminded removed renamed reopened
        reorganised reorganized replaced rescheduled reshuffled restored saved scrapped sent shared
        shifted slotted snoozed sorted stored submitted swapped switched synced tagged texted ticked
        turned updated wiped contacted alerted pinged informed phoned replied raised lowered
        restarted renewed exported imported printed uploaded posted bought transferred processed
        resolved reassigned stuck tucked squeezed linked split combined rolled relocated rebuilt
        undone unsubscribed retitled prioritised prioritized finalised finalized secured trashed
        discarded struck""",
    "DO": """add adjust archive arrange block book bump cancel clear create cross delete edit
        execute forward handle jot launch log mark move notify pencil pin pop postpone push
        rearrange remember remind remove rename reschedule reserve run save send shift snooze store
        submit swap tick update contact text put make install invite order pay share file record
        complete close rebook reorganise reorganize turn slot flag merge insert extend restore sort
        mute enable disable forget""",
    "DOING": """adding archiving blocking booking cancelling canceling clearing creating deleting
        emailing executing forwarding logging marking moving noting putting removing renaming
        rescheduling running saving scheduling sending setting shifting ticking updating extending
        inserting pushing postponing changing storing filing recording notifying""",
    "LOOKED": """checked looked searched found read saw seen noticed spotted reviewed scanned
        consulted examined skimmed compared counted calculated identified located gathered retrieved
        analysed analyzed inspected discovered learned learnt verified""",
    "LOOK": "check look search find see review checking looking searching seeing reading compare",
    "THOUGHT": """assumed meant said mentioned thought misread misunderstood understood guessed
        suggested summarised summarized explained described outlined highlighted quoted rephrased
        reworded translated simplified shortened rounded based missed overlooked confused tried
        interpreted estimated focused omitted skipped recommended heard wanted included chose chosen
        picked used misspoke clarified answered drew inferred deduced relied realised realized
        ranked considered hoped totalled totaled covered misjudged misstated""",
    "THINK": """think believe suggest recommend advise guess assume suppose hope understand know
        mean agree doubt explain clarify describe summarise summarize rephrase translate elaborate
        outline answer help try apologise apologize admit wish suspect expand brainstorm show recap
        quote stick focus bet imagine feel love appreciate wonder gather notice say shorten quiz""",
}

ENDINGS = ("ed", "ing", "ly")
"""What is kept of a word of no kind."""

SAME_AS = {
    "went through": "checked",
    "gone through": "checked",
    "been through": "checked",
    "went over": "checked",
    "gone over": "checked",
    "dug through": "checked",
    "combed through": "checked",
    "pulled up": "checked",
    "had a look": "looked",
    "took a look": "looked",
    "taken a look": "looked",
    "ran a search": "searched",
    "did a search": "searched",
    "came across": "found",
    "come across": "found",
    "added up": "counted",
    "worked out": "calculated",
    "left out": "omitted",
    "mixed up": "confused",
    "go through": "review",
    "go over": "review",
    "have a look": "look",
    "take a look": "look",
    "walk you through": "explain",
    "break down": "explain",
    "break it down": "explain",
    "looks like": "seems",
    "checked off": "ticked off",
    "check off": "tick off",
    "taken care of": "handled",
    "took care of": "handled",
    "take care of": "handle",
    "dealt with": "handled",
    "written down": "noted",
    "wrote down": "noted",
    "wrote to": "emailed",
    "written to": "emailed",
    "reached out to": "contacted",
    "gone ahead and": "just",
    "went ahead and": "just",
    "go ahead and": "just",
    "right away": "now",
    "no problem": "sure",
    "no worries": "sure",
    "don't worry": "sure",
    "of course": "sure",
    "all right": "sure",
    "no longer": "now off",
    "let me know": "please say",
    "managed to find": "found",
    "why don't i": "shall i",
    "how about i": "shall i",
    "a moment ago": "just",
    "all set": "all handled",
    "to-do": "task",
    "can't": "can not",
    "won't": "will not",
    "n't": " not",
    "'ve": " have",
    "'ll": " will",
    "'re": " are",
    "i'm": "i am",
    "i'd": "i would",
    "gonna": "going to",
}
"""Phrases and short forms, each with the words that it is read as."""
