"""Give the model its tools, for a message that the grammar did not understand.

A question is answered in the model's words. Anything else may ask for a change, so the model's
words are never shown, and code writes the reply from what was collected or found.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tenu.assistant import conversation
from tenu.assistant.asking_back import make_ask
from tenu.assistant.context import compile_context
from tenu.assistant.speaking import Speaker, in_their_language
from tenu.core.saying import Message
from tenu.core.text import one_line
from tenu.door.cards import Card
from tenu.kit.replying import EVERY_ONE, Ask, Focus, Part, Parts, Progress, Quote, Request, Withheld
from tenu.kit.tools.cards import propose_collected
from tenu.kit.tools.loop import relay, run_loop, without_words
from tenu.kit.tools.results import Found
from tenu.kit.tools.toolbox import Toolbox, list_tools
from tenu.llm.guard.judging import judge
from tenu.llm.prompts import Prompt
from tenu.llm.sentences import cut_sentences
from tenu.llm.server import NoTools
from tenu.notes.queries import list_passages

Otherwise = Callable[[Request], Parts]
MOST_SHOWN = 12
SHARE_OF_SOURCES = 4
_ANSWERING = """You are Tenu, a personal assistant. Answer the person's question briefly.
Use the numbered sources, and tools to look up more. Cite like [1]. If nothing answers, say so.
You can only read, so do not say that you did, will or could change anything."""
_ACTING = """You are Tenu, a personal assistant. Carry out the person's request with the tools.
First look up what you need, then call a tool for each change. Change nothing that was not asked.
The person approves all changes at the end, and never sees your words: to ask something, call \
`ask`. When you have finished, or if there is nothing to change, answer "End"."""


def use_tools(request: Request, otherwise: Otherwise, *, is_a_question: bool) -> Parts:
    """Answer a message with the model's help. `otherwise` is what Tenu does without tools."""
    issued = len(request.ws.issued)
    is_settled = False
    for part in _try(_answer if is_a_question else _act, request, otherwise):
        is_settled = is_settled or isinstance(part, Withheld | Ask | Card)
        yield part
    if not (is_a_question or is_settled or len(request.ws.issued) > issued):
        yield Message("chat.no_change_made")


def _try(
    run: Callable[[Request, Otherwise], Parts], request: Request, otherwise: Otherwise
) -> Parts:
    try:
        yield from run(request, otherwise)
    except NoTools:
        yield from otherwise(request)


def _answer(request: Request, otherwise: Otherwise) -> Parts:
    ws = request.ws
    found = yield from conversation.find_sources(request)
    context = compile_context(ws, found, ws.settings.llm_context // SHARE_OF_SOURCES)
    toolbox = Toolbox(ws, list_tools(changes=False), context.sources)
    prompt = Prompt(_ANSWERING, context.around(request.text), request.history)
    speaker = Speaker(lambda: toolbox.told)
    yield Progress(Message("chat.writing"))
    loop = run_loop(ws, in_their_language(request, prompt), toolbox)
    ending = yield from relay(loop, partial(_speak, speaker))
    yield from speaker.finish()
    if ending.cause or not ending.text.strip():
        yield ending.cause or Message("llm.empty")
    if speaker.said.strip():
        yield from conversation.list_cited(request, speaker.said, toolbox.sources, found)
    elif toolbox.found:
        yield from _show(toolbox.found)
    else:
        yield from otherwise(replace(request, may_ask_model=False))


def _speak(speaker: Speaker, heard: Progress | str) -> Parts:
    if isinstance(heard, Progress):
        yield from speaker.finish()
        yield heard
    else:
        yield from speaker.hear(heard)


def _act(request: Request, otherwise: Otherwise) -> Parts:
    ws = request.ws
    toolbox = Toolbox(ws, list_tools(changes=True))
    toolbox.add("ask", make_ask(toolbox.require_known))
    answers = ["all of them" if each == EVERY_ONE else each for each in request.answers.values()]
    toolbox.chosen.update(answers)
    question = "\n".join([request.text, *(f"The person then added: {each}" for each in answers)])
    if request.note and list_passages(ws.for_model, request.note):
        question = f"The open note is {request.note}.\n{question}"
    yield Progress(Message("chat.writing"))
    ending = yield from without_words(
        run_loop(ws, Prompt(_ACTING, question, request.history), toolbox)
    )
    if toolbox.end:
        yield toolbox.end.value._replace(step=len(answers))
        return
    yield from filter(None, [ending.cause])
    if toolbox.actions:
        yield propose_collected(ws, toolbox, conversation=request.conversation)
        if ending.cause or toolbox.has_refusals:
            yield Message("tools.only_part")
        yield Focus(toolbox.changed_ids)
        return
    if toolbox.found:
        yield from _show(toolbox.found)
    else:
        yield from otherwise(replace(request, may_ask_model=False))
    # A model that claims a change has at least seen that one was wanted.
    verdicts = (judge(sentence) for sentence in cut_sentences([ending.text]))
    yield from map(Withheld, filter(None, verdicts))


def _show(results: list[Found]) -> Iterator[Part]:
    """Show the last result that has anything, as code worded it."""
    items = next((each.items for each in reversed(results) if each.items), ())
    yield Message("chat.model_found" if items else "chat.model_found_nothing")
    for item in items[:MOST_SHOWN]:
        if item.kind == "passage" and item.source:
            yield Quote(Message("chat.quoted_item", text=one_line(item.source.text)[:400]))
        else:
            yield Message("chat.item", text=item.text)
        yield from filter(None, [item.source])
    if more := len(items[MOST_SHOWN:]):
        yield Message("tasks.and_more", n=more)
