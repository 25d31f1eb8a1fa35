"""The words around a request that change nothing in it, and those that change everything."""

import re

from tenu.kit.grammar.vocabulary import count_leading, define, find, has, strip_leading
from tenu.kit.grammar.words import Words

define(
    "FILLER",
    """please|kindly|phew|ouf|yay|hooray|youpi|by mistake|par erreur|disons|let's say
    |rien de pressé|pas pressé|in full|just now|if you would|if you please|at last|no rush
    |actually|just|um|uh|umm|erm|instead|also|already|finally|really|quickly|lol|haha
    |real quick|for me|after all|as well|if you (can/could/would/please)|if possible
    |if that is ok|if you do not mind|when you (can/get a chance/have a sec/have a moment)
    |thanks|thank you|cheers|thanks (a lot/so much/in advance)|thank you (so/very) much
    |thank you kindly|in the end|btw|stp|svp|s'il (te/vous) plaît|je (te/vous) prie
    |merci [beaucoup/bien/d'avance/infiniment]|euh|heu|finalement|en fait|juste|plutôt|aussi
    |également|déjà|enfin|vraiment|bien|du coup|donc|pour moi|each time|[à] chaque fois
    |en outre|par ailleurs|de plus ,|tant pis|by me|hein|une fois
    |(thanks/thank you/merci) (x/xx)|absolument|absolutely|xoxo|mate|dear ,|my dear|love ,
    |tho|though|apparently|apparemment|definitely|simply|simplement|obviously|mdr|si possible
    |si tu peux|au fait|ben|bah|quand même|à la place""",
)
define("FILLER", "i am (glad/pleased/happy/afraid) to say")
define("FILLER", "this (week/time) only|just this once|cette fois seulement|prob|probably")
define(
    "GREETING",
    """(hey/hi/hello/yo/hiya/heya) [there]|good (morning/afternoon/evening/day)|morning ,|dear
    |tenu|ok|okay|k|so|well|oh|ah|oops|whoops|ugh|hmm|argh|right ,|alright|all right|great ,
    |perfect|cool|nice ,|sorry [to bother you/to bug you/to trouble you]|omg|wait ,|hang on
    |hold on|anyway|fyi|heads up|(quick/small) (question/one/thing)|and|but
    |(good/bad/great) news|yay|phew|update :|by the way|one more thing|change of plans
    |change of plan|now|then|thanks|thank you|excuse me|pardon [me]|sure ,|i think|i guess
    |i reckon|yes|yeah|yep|(two/three/a few/couple of) things|(deux/trois) choses|turns out
    |it turns out|looks like|i wonder|i was wondering|just so you know|assistant|listen
    |bonjour|bonsoir|salut|coucou|allô|yo|hé|eh|cher|chère|alors|bon|ouf|oups|zut|mince|voilà
    |super|parfait|génial|top ,|d'accord|pardon|désolé|désolée|attends ,|dis ,|dites ,|tiens
    |(pendant/tant) que j'y pense|while i (remember/think of it)|before i forget|pour info|et
    |mais|pis|(bonne/mauvaise) nouvelle|petite question|changement de (programme/plan)
    |ça y est|merci ,|oui|ouais|je (pense/crois) que|excuse-moi|excusez-moi|puis|ensuite
    |après ça|écoute|fait que|faque|wesh|monsieur ,|madame ,|ah oui|question :|no ,|non ,
    |nope ,|non (désolé/désolée/pardon)|i meant|i mean|rather|correction|je voulais dire|only
    |je veux dire|please to|after that|and after|afterwards|et après
    |(i am/you will be) (glad/pleased/happy/delighted/sorry/afraid) [to say/to hear/to report
    /to know/to tell you/to inform you] [that]|[please] be advised that|for your information
    |it (seems/appears) [that]|je (vous/te) (informe/signale/confirme) que|sachez que
    |figure-toi que|il (paraît/semble) que|pour (votre/ton) information
    |j'ai le plaisir de vous (dire/annoncer/informer) que
    |be (a dear/a love/an angel/nice) and|sois (gentil/gentille/sympa) et|no wait|non attends
    |no sorry|non pardon""",
)
define("GREETING", "wait no|oh no|ah non|attends non")
define(
    "POLITE",
    """(can/could/would/will) you [possibly/maybe/ever/be able to]|(would/do) you mind
    |go ahead and|let's|would you be (so kind as/kind enough/good enough) to
    |(can/could/shall) we|i (would like/want/need) you to|i would (like/love/prefer) to
    |i want to|i wish to|is it possible to|you can|you could|we should
    |i would be grateful if you (could/would)|be (so kind as/sure) to|may i ask you to|try to
    |help me|i was wondering if you could|any chance you (can/could)|do me a favor and
    |feel free to|(peux/pourrais/veux/voudrais)-tu|(pouvez/pourriez/voulez/voudriez)-vous
    |merci de|veuillez|prière de|[est-ce que] (tu peux/tu pourrais/vous pouvez/vous pourriez
    /on peut/on pourrait/tu veux)|tu peux-tu
    |je (voudrais/veux/souhaite/souhaiterais/aimerais/préfère)|peut-on
    |(est/serait)-il possible de|auriez-vous (l'amabilité/la gentillesse/l'obligeance/la
    bonté) de|on va|je (te/vous) (prie/demande) de|je (voudrais/veux/aimerais) que (tu/vous)
    |il faudrait|faudrait|possible de|tu me|tu|on|i should (like/love) [you] to
    |i should be (grateful/obliged/glad) if you (could/would)|(might/may) (i/we)
    |(might/may/could) i (ask/trouble) you to
    |i would (appreciate it/be obliged/be glad) if you (could/would)|i want|i would rather
    |i prefer to|we (want/would like) to|[it] is possible to|il convient de|(can/could) i
    |je vous saurais gré de|je vous remercie de|j'aimerais mieux [que]|i would prefer [that]
    |ayez la gentillesse de|tu sais|je vous serais (reconnaissant/reconnaissante/obligé
    /obligée) de|je désire|(sais/saurais)-tu|savez-vous|puis-je
    |(pourriez/pouvez)-vous me faire le plaisir de
    |ayez (la bonté/l'obligeance/l'amabilité) de|(sois/soyez) (gentil/aimable) de
    |[est-ce que] c'est possible de|y a moyen de
    |it would (be a help/help/be good/be great) to|(il faudrait/faudrait) voir à
    |je préférerais|nous (voudrions/souhaitons/aimerions)|vouloir""",
)
define("POLITE", "merci de bien vouloir")
define("POLITE", "je (préférerais/préfère/voudrais/aimerais) que [tu/vous]")
define(
    "NEED",
    """(i/we) [still] (need/have/have got/got/ought) to|(i/we) (must/should)|need to|have to
    |must|got to|(je/on) (dois/doit/devrais/devrai)
    |[il] (faut/faudra/faudrait) [que je/que j/qu'on/que tu]|il me faut|nous devons
    |je vais devoir|j'ai besoin de|[il] me reste à|je suis censé|je suis censée|dois
    |i (must to/need)|i (have/had) better|j'ai besoin|i am (meant/due) to|faut je
    |i am required to|(je vais/il va) falloir|va falloir [que je]|i am supposed to
    |i promised to|j'ai promis de""",
)
define("NEED", "not~ qu'il faut [que je]|not~ que je dois|note that i (need to/have to/must)")
define(
    "ASKING",
    """what|when|where|who|whom|whose|why|how|which|(is/are/was/were/am/does/has/did/isn't/aren't)
    |(do/have/can/could/should/shall/will/would/may/must) (i/we)|do you|any|anything
    |quand|où|qui|pourquoi|comment|combien|quel|quelle|quels|quelles|quoi|que|est-ce que|à quelle
    |(ai/suis/dois/puis/vais/aurai/serai/devrais)-je|y a-t-il|c'est (quoi/quand/où/qui)|avec qui""",
)
define(
    "SUPPOSING",
    """(should/shall/must) (i/we)|do (i/we) (need/have) to|what if
    |what (happens/would happen) if|suppose|imagine|how (do/can/would/should) (i/we/you)
    |how to|maybe|perhaps|i (might/may)|i am (thinking/considering)
    |(would/is) it (be/a good idea/ok/okay/wise/better/worth)|do you think
    |i wonder (if/whether)|whether|i am (wondering/not sure/tempted)|not sure|i wish|i almost
    |i nearly|i was going to|what would|why|(dois/devrais)-je|faut-il|faudrait-il
    |est-ce que (je dois/je devrais/il faut/ça vaut/ce serait)|et si|peut-être
    |je (me demande/hésite/envisage/songe/pensais)|comment (on/je/faire/est-ce que)
    |tu (crois/penses)|(crois/penses)-tu|(croyez/pensez)-vous|vous (croyez/pensez)
    |(vaut/vaudrait)-il|j'ai failli|imaginons|supposons|que se passe|qu'est-ce qui se passe
    |pourquoi|je vais peut-être|je pourrais|je sais pas si|je ne sais pas si
    |je devrais peut-être|should i have|if only""",
)
define("NEGATION", "not|never|no|ne|pas|jamais|nothing|rien|aucun|aucune|no longer")
define(
    "RETRACTION",
    """never mind|nevermind|nvm|forget it|scratch that|leave it [as it is/as is/alone]
    |do not [do it/bother]|no|nope|wait|keep it|not yet|kidding|laisse tomber|laisse
    |oublie [ça]|non|pas encore|garde-(le/la)|ne fais rien|je plaisante|je rigole|attends
    |[ne] (coche/fais/touche/change/annule) (pas/rien)
    |do not (tick/change/touch/cancel) [it/anything] [yet]|[but] i am not (sure/certain)
    |je [ne] suis pas (sûr/sûre/certain/certaine)""",
)
define(
    "HEDGE",
    """if|whether|unless|maybe|perhaps|might|may|would|could|should|wish|hope|hoping|thought
    |thinking|wonder|wondering|considering|almost|nearly|half|partly|mostly|soon|once|when
    |until|before|after|forgot|forget|failed|tried|trying|refuse|refused|meant|supposed|want
    |wants|wanted|asked|asks|reckons|thinks|believes|feels|pense|trouve|croit|prétend|suggère
    |suggested|suggests|says|said|told|threatened|dreamt|hate|will|going to|keep|still|yet
    |why|how|was going|about to|plan to|often|always|usually|used to|tempted|regret|shame
    |lucky|avoid|without|si|peut-être|pourrait|pourrais|devrais|devrait|aurais|aurait
    |voudrait|veut|voulait|voulais|espère|pensais|hésite|presque|moitié|bientôt|quand|avant
    |après|oublié|essayé|refuse|refusé|demande|demandé|propose|proposé|dit|failli|vais|va
    |sera|serait|garde|encore|pourquoi|comment|souvent|toujours|envie|dommage|éviter|sans
    |parle de|question de|risque|censé|censée|rêve|rêvé""",
)
define("ASKING IN PLACE", "quoi|combien|à quelle heure|(être/aller) où")
define("ONESELF", "i|je|my|mon|me|moi")
define("CLITIC", "le|la|les")
define("TO ME", "me|moi|nous")

_VERB = re.compile(
    r"[a-z]+(?:er|ir|re)|mets|passes|ajoutes|notes|decales|deplaces|annules|supprimes"
)
_PUNCTUATION = (",", ";", ".", "!", "?", "\n")


def tidy(words: Words) -> Words:
    """Return a clause without its greetings, fillers and punctuation."""
    return drop_fillers(drop_greetings(words))


def drop_fillers(words: Words) -> Words:
    """Return the words of a clause without punctuation, or fillers that are not in a name."""
    dropped = {at for at, word in enumerate(words) if word.text in _PUNCTUATION and at}
    polite = count_leading(words, "POLITE")
    for first, stop in find(words, "FILLER"):
        if (
            (stop <= polite and stop - first > 1) or (first == 0 and stop < polite)
        ) or count_leading(words[first:], "INSTEAD_OF"):
            continue  # It is the "merci" of "merci de", or the "instead" of "instead of".
        is_said = first > 0 and words[first - 1].text in ("say", "send", "write", "dire", "a")
        if not (is_said or words.is_capitalised(words[first])):
            dropped.update(range(first, stop))
    kept = [(at, word) for at, word in enumerate(words) if at not in dropped]
    # A filler is cut out of the text too. Punctuation stays in it.
    follows_filler = {at + 1 for at in dropped if words[at].text not in _PUNCTUATION}
    return words.keeping(
        word._replace(follows_cut=True) if at in follows_filler else word for at, word in kept
    )


def drop_greetings(words: Words) -> Words:
    """Return the words from where the request begins."""
    while True:
        count = max(count_leading(words, "GREETING"), count_leading(words, "FILLER"))
        if count_leading(words, "POLITE") > count or count_leading(words, "SUPPOSING") > count:
            return words
        if words[:1].folded == "wait" and count_leading(words[1:], "ASKING"):
            count = 1
        if words[:1].folded in ("after", "apres") and count_leading(words[1:], "CREATE"):
            count = 1  # It stands for "afterwards".
        if not count and words and words[0].text in (*_PUNCTUATION, ":"):
            count = words[0].start > 0
        if not count:
            return words
        words = words[count:]


def drop_polite(words: Words) -> Words:
    """Return the request in "could you…". A French pronoun goes after its verb, as in an order."""
    return put_pronoun_last(strip_leading(words, "POLITE"))


def put_pronoun_last(words: Words) -> Words:
    """Turn "le décaler" into "décaler le", and "me décaler" into "décaler"."""
    is_reminding = words[1:2].folded.startswith(("rappel", "reveill", "faire"))
    if count_leading(words, "TO ME") and words[1:] and not is_reminding:
        words = words[1:]
    is_a_noun = words[2:3].folded in ("est", "avec", "de", "du")
    if count_leading(words, "CLITIC") and _VERB.fullmatch(words[1:2].folded) and not is_a_noun:
        return words[1:2] + words[:1] + words[2:]
    return words


def is_supposed(words: Words) -> bool:
    """Tell whether a clause begins by wondering, as "I wish" does and "I wish to" does not."""
    return count_leading(words, "SUPPOSING") > count_leading(words, "POLITE")


def ends_in_question_mark(words: Words) -> bool:
    """Tell whether the sentence that these words end is marked as a question."""
    return bool(words and re.match(r"[^.!?\n,;]{0,25}\?", words.message[words[-1].stop :]))


def is_question(words: Words) -> bool:
    """Tell whether a clause asks, by its first words or its question mark."""
    asks_in_place = has(words, "ASKING IN PLACE") and count_leading(words, "ONESELF")
    return bool(count_leading(words, "ASKING") or asks_in_place) or ends_in_question_mark(words)
