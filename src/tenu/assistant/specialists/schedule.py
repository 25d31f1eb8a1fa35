"""Create, list, change and cancel jobs, and give a briefing."""

from tenu.actions.schedule import AddJobs, CancelJob, ChangeJob
from tenu.assistant import grammar as g
from tenu.assistant.acting import act
from tenu.assistant.parts import Ask, Parts, Request
from tenu.assistant.phrases import bare, has, match
from tenu.assistant.specialists import day_plan
from tenu.core.messages import Message
from tenu.schedules.phrases import read_jobs_in
from tenu.views.briefing import gather_briefing
from tenu.views.schedule import describe_job, list_jobs


def answer(request: Request) -> Parts:
    ws, text = request.ws, f"{bare(request.text)} {request.answers.get('when', '')}"
    named = read_jobs_in(text, ws.clock.wall(), ws.lang, ws.conventions.day_first)
    cancelling, changing = (
        match(rf"{verbs}\b.*", text) is not None for verbs in (g.STOP_JOB, g.CHANGE_JOB)
    )
    if not named or match(rf"{g.SHOW}\b.*", text) is not None:
        yield from (Message("chat.item", text=describe_job(job)) for job in list_jobs(ws))
    elif not cancelling and not all(any(t) if changing else t.at is not None for _, t in named):
        yield Ask("when", Message("chat.job_when"))
    elif not (cancelling or changing):
        yield from act(request, AddJobs.from_phrase(ws, text))
    for kind, timing in named if cancelling or changing else ():
        jobs = [job for job in list_jobs(ws) if job.kind == kind and (job.active or changing)]
        chosen = [job for job in jobs if job.id == request.answers.get("target")] or jobs
        if len(chosen) == 1:
            id = chosen[0].id
            yield from act(
                request,
                CancelJob(id)
                if cancelling
                else ChangeJob(id, timing.at, timing.day, timing.repeat),
            )
        elif chosen:
            options = {job.id: describe_job(job).text(ws.lang) for job in chosen[:8]}
            yield Ask("target", Message("chat.which", shown=len(options), n=len(chosen)), options)
        else:
            yield Message("schedule.unknown", id=kind)


def brief(request: Request) -> Parts:
    if has("review|revue|bilan|recap", request.text.replace("/", " ")):
        yield from day_plan.review(request)
        return
    briefing = gather_briefing(request.ws, "week" if has(g.WEEKLY, request.text) else "day")
    yield (
        Message("chat.output", text=briefing.title)
        if briefing.topics
        else Message("briefing.nothing")
    )
    for topic in briefing.topics:
        yield Message("chat.output", text=f"\n{topic.title}")
        yield from (Message("chat.item", text=line) for line in topic.lines)
