"""How people cancel or delete something, or tell that it is off."""

from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.selection import IT, read_selection
from tenu.kit.grammar.steps import Step, make_step, phrase
from tenu.kit.grammar.vocabulary import define, has, without

define("CANCEL", "cancel|cancelling|canceling|drop|call off|scrap|abandon|annul~|abandonn~")
define("CANCEL", "annulation (de/du/des)|décommand~|laiss~ (tomber/faire)|cancell~|annuliez")
define(
    "DELETE",
    """delete|deleting|remove|removing|erase|clear [out]|get rid of|bin|trash|kill|nuke|ditch
    |axe|wipe|strike [out]|wipe out|get rid|lose|biff~|débarrass~ [moi/nous] (de/du/des)|ôt~
    |skip|scratch|free up|empty|take (off/out)|forget [about]|never mind|turn off|supprim~
    |effac~|enlèv~|retir~|vir~|dégag~|libèr~|vid~|zapp~|oubli~|saut~|fais sauter|désactiv~
    |supprimiez|flush~|stop reminding me [to/about/of]|arrête de me rappeler [de]""",
)
define(
    "CANCELLED",
    """[is/are/was/got/has been/have been/is being] (cancelled/canceled/called off/scrapped
    /dropped)|is (off/dead)|(is/are/s) (not/no longer) (happening/needed/necessary/relevant)
    [anymore/any more]|(need/needs) (cancelling/canceling/deleting)
    |(can/may/should/must) be (cancelled/canceled/deleted/removed)|s off
    |(peut/peuvent/doit) être (annulé/annulée/supprimé/supprimée)
    |(est/sont) à (annuler/supprimer)|fell through|can go
    |(is/are) not (happening/needed/necessary/relevant) (anymore/any more)
    |[ne] se (fera/fait/tiendra) (pas/plus)|will not (happen/take place)
    |[est/sont/a été/ont été/c'est] (cancellé/cancellée/annulé/annulée/annulés/annulées
    /abandonné/abandonnée)|saute|[est] (tombe/tombé/tombée) à l'eau
    |[ne] (a/aura) (pas/plus) lieu|[ne] (est/sont) plus (nécessaire/utile/d'actualité)""",
)
define(
    "NO_NEED",
    """[i/we] (do not/no longer) (need/have) [to]|no need (to/for)|no more
    |i (will not/can not) (make/attend/go to)|[there is] no|[we/i] [have] decided against
    |i will not be (attending/going to)|i am not (going to/attending/doing)
    |i can not make it to|[je n'ai/j'ai/on a] (plus/pas) besoin de
    |[ce n'est/c'est] (pas/plus) la peine de|je [ne] (vais/irai) (pas/plus) (à/au/chez)
    |pas de|je [ne] (peux/pourrai) (pas/plus) (aller/assister/venir/être) (à/au/chez)""",
)
phrase("cancel", "CANCEL what")
phrase("delete", "DELETE what", 'DELETE what "out|off"', '"take|get|knock" what "off|out of" text?')
phrase("cancel", "what CANCELLED", tone="news")
phrase("cancel", 'what ":|→" (CANCEL | DELETE)', tone="news", weight=-1)


@rule("sentence", "what CANCELLED when")
def cancelled_on_a_day(said: Said) -> Step | None:
    """ "Yoga is off on Thursday"."""
    selection = read_selection(said.ws, said.of("what") + said.of("when"))
    return make_step("cancel", said, selection=selection, tone="news", weight=-1)


phrase("delete", "CANCEL | DELETE", selection=IT, is_fragment=True, weight=-1)
phrase("delete", '"take" what "out"')


@rule("sentence", 'name "cancelled|canceled|called off|(a/ont/ai) annulé" what')
def someone_cancelled(said: Said) -> Step | None:
    """ "Sofia cancelled lunch"."""
    name = said.of("name")
    if (
        len(name) > 3
        or has(without(name, "THE"), "TIME_WORD")
        or has(name, "HEDGE")
        or has(name, "NEGATION")
    ):
        return None
    return make_step("cancel", said, tone="news", weight=-1)


phrase("cancel", 'NO_NEED what "anymore|any more|after all"?', tone="news", weight=-1)
