"""Shell commands and web searches. Each is frozen in a card, and nothing runs before its yes."""

from dataclasses import replace

from tenu.assistant import grammar as g
from tenu.assistant.acting import act
from tenu.assistant.parts import Ask, Parts, Request
from tenu.assistant.phrases import bare, first_match, unquote
from tenu.assistant.specialists import conversation
from tenu.conversations.store import Source
from tenu.core.saying import Message, joined
from tenu.door.receipts import Receipt
from tenu.outside.actions import RunCommand, SearchWeb
from tenu.outside.shell import read_command


def shell(request: Request) -> Parts:
    """Propose to run a command in the vault. It is for the terminal only."""
    found = first_match(g.SHELL, request.text.strip()) or first_match(g.SHELL, bare(request.text))
    if not request.terminal:
        yield Message("outside.terminal_only")
    elif not found:
        yield Message("outside.how_to_run")
    else:
        action = RunCommand(read_command(found["command"].strip("`")), str(request.ws.vault.root))
        summary = action.describe().text(request.ws.lang)
        yield from act(request, action, type="shell", summary=summary)


def web_search(request: Request) -> Parts:
    """Propose a web search. With no search server, say so and answer from the notes."""
    ws, text = request.ws, bare(request.text)
    found = first_match(g.SEARCH_WEB, text) or {"query": text}
    query = request.answers.get("title") or found["query"]
    if not ws.settings.searxng_url:
        yield Message("outside.no_searxng")
        yield from conversation.answer(replace(request, text=query or text))
    elif not query:
        yield Ask("title", Message("chat.what_query"))
    else:
        action = SearchWeb(unquote(query), ws.settings.searxng_url)
        yield from act(request, action, type="web_search", summary=action.describe().text(ws.lang))


def follow_up(request: Request, receipt: Receipt, query: str | None) -> Parts:
    """Show what a command printed. Answer a search with its results, or after a no, without."""
    if output := receipt.details.get("output"):
        yield joined(output)
    if query:
        results = receipt.details.get("results", ())
        found = [
            Source("web", each["url"], 1, f"{each['title']}. {each['text']}") for each in results
        ]
        yield from conversation.answer(replace(request, text=query), found)
