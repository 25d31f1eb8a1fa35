"""Run a job that was given in words. It ends in a card, a note, or both."""

import re

from tenu.core.errors import TenuError
from tenu.core.saying import Message
from tenu.core.stems import language_of_words, split_words
from tenu.door.queue import request
from tenu.jobs.actions import WriteJobResult
from tenu.jobs.job import Job
from tenu.jobs.wording import asks_for_words
from tenu.kit.tools.cards import propose_collected
from tenu.kit.tools.loop import run_loop
from tenu.kit.tools.toolbox import Toolbox, list_tools
from tenu.llm.guard.judging import judge
from tenu.llm.models import run_to_end
from tenu.llm.prompts import Prompt
from tenu.llm.sentences import cut_sentences
from tenu.reminders.delivery import post_notice
from tenu.workspace import Workspace

_SYSTEM = """You are Tenu, a personal assistant. Carry out this standing request with the tools. \
The person is not there to ask. Look up what you need, and call a tool for each change that was \
asked, which then waits for their yes. Give any list, summary or draft as your last answer, in \
{language}: it is saved as a note. Put each draft of a message between ``` lines. You cannot send \
anything."""
_DRAFT = re.compile(r"(?ms)(^```.*?^```[ \t]*$)")


def run_request(ws: Workspace, job: Job) -> list[str]:
    """Let the model carry a job's request out, and return the names of the steps that it took."""
    assert job.request
    tools = list_tools(changes=True)
    del tools["job_add"]
    toolbox = Toolbox(ws, tools)
    is_french = (language_of_words(split_words(job.request)) or ws.lang) == "fr"
    prompt = Prompt(_SYSTEM.format(language="French" if is_french else "English"), job.request)
    ending = run_to_end(run_loop(ws, prompt, toolbox))
    if ending.cause:  # A card or a note that holds only part would pass for the whole.
        raise TenuError(ending.cause)
    if not (ending.text.strip() or toolbox.actions):
        raise TenuError("llm.empty")
    steps, told = ["ask_model"], list[Message]()
    text = _without_claims(ending.text, toolbox.told) if asks_for_words(job.request) else ""
    if text:
        request(ws, action := WriteJobResult(job.id, text), "scheduler")
        steps.append("write_result")
        told.append(Message("schedule.result_in", path=action.path(ws)))
    if toolbox.actions:
        propose_collected(ws, toolbox)
        steps.append("queue_card")
        told.append(Message("schedule.result_waits"))
    if toolbox.actions and toolbox.has_refusals:
        told.append(Message("tools.only_part"))
    if told:
        body = " ".join(each.text(ws.lang) for each in told)
        link = "/decisions" if toolbox.actions else "/"
        post_notice(
            ws,
            f"job {job.id} {ws.clock.stamp()[:16]}",
            ws.say("schedule.result_title", id=job.id),
            body,
            link,
        )
    return steps


def _without_claims(text: str, known: str) -> str:
    """A draft is in the person's voice, where "I sent the invoice" is no claim of Tenu's."""
    kept = []
    for part in _DRAFT.split(re.sub(r" ?\[\d+\]", "", text)):
        if _DRAFT.fullmatch(part):
            kept.append(f"\n{part}\n")
        else:
            kept += [each for each in cut_sentences([part]) if not judge(each, known)]
    return "".join(kept).strip()
