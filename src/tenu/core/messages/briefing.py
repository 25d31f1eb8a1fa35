"""The words of briefings."""

MESSAGES = {
    "title_day": ("Briefing for {day:long}", "Briefing du {day:long}"),
    "title_week": ("The week from {day:long}", "La semaine à partir du {day:long}"),
    "written": ("Wrote {path}.", "{path} est écrit."),
    "opening": ("From the model: {text}", "Selon le modèle : {text}"),
    "nothing": ("Nothing needs your eye.", "Rien ne demande votre attention."),
    "calendar": ("Calendar", "Calendrier"),
    "plan": ("Plan", "Plan"),
    "deadlines": ("Deadlines", "Échéances"),
    "agents": ("Agents wait on you", "Les agents vous attendent"),
    "conversations": ("Recent conversations", "Conversations récentes"),
    "memory": ("New in memory", "Nouveau en mémoire"),
    "questions": ("Tenu would like to know", "Tenu aimerait savoir"),
    "event": ("{when} {title}", "{when} {title}"),
    "load": (
        "{date}: {load_min:duration} of work, in {room_min:duration}",
        "{date} : {load_min:duration} de travail, sur {room_min:duration}",
    ),
    "at_risk": (
        "At risk: {title}, due {due}, lacks {minutes:duration}",
        "Menacée : {title}, pour le {due} ; il manque {minutes:duration}",
    ),
    "overdue": ("Overdue: {title}, since {due}", "En retard : {title}, depuis le {due}"),
    "due": ("{title}, due {due}", "{title}, pour le {due}"),
    "alert": ("{n:deadline needs|deadlines need} your eye", "{n:échéance|échéances} à surveiller"),
}
