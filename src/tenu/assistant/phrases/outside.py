"""Shell commands and web searches. Each is frozen in a card, and nothing runs before its yes."""

from dataclasses import replace

from tenu.assistant import conversation
from tenu.core.saying import Message, joined
from tenu.door.receipts import Receipt
from tenu.kit.grammar.rules import Said, rule
from tenu.kit.grammar.steps import Do, Results, Step, Work, operation, phrase
from tenu.kit.replying import Ask, Parts, Request
from tenu.kit.sources import Source
from tenu.outside.actions import RunCommand, SearchWeb
from tenu.outside.shell import read_command

phrase(
    "web search",
    '"/ web|(search/look up/check) [on] [the] (web/internet/online) [for]|web search'
    '|(cherch~/recherch~) (sur le web/sur internet/en ligne)" ":"? text?',
    '"search [for]|look up|cherch~|recherch~" text'
    ' "online|on the (web/internet)|sur (le web/internet)|en ligne"',
    is_verbatim=True,
    weight=6,
)


@rule(
    "sentence",
    '"!|$|/ shell|(run/execute/lanc~) (the command/la commande) [:]" text?',
    '"run|execute|exécut~|lanc~" name',
)
def run_a_command(said: Said) -> Step | None:
    """ "!ls -l", or "run `ls -l`". The command is all that follows, as it was typed."""
    message, name = said.words.message, said.of("name")
    if name and not (len(name) == 1 and name.text.startswith("`")):
        return None
    lead = said.words[: len(said.words) - len(said.of("text") or name)]
    command = said.words.keeping([lead[-1]._replace(start=lead[-1].stop, stop=len(message))])
    return Step("shell", texts={"text": command}, is_verbatim=True, weight=9)


@operation("shell", "shell")
def shell(work: Work) -> Results:
    """Propose to run a command in the vault. It is for the terminal only."""
    ws, words = work.ws, work.step.texts.get("text")
    command = words.typed(words[0]).strip().strip("`") if words else ""
    if not work.request.terminal:
        yield Message("outside.terminal_only")
    elif not command:
        yield Message("outside.how_to_run")
    else:
        action = RunCommand(read_command(command), str(ws.vault.root))
        about = {"type": "shell", "summary": action.describe().text(ws.lang)}
        yield Do(action, about=about, is_alone=True)


@operation("web search", "web_search")
def web_search(work: Work) -> Results:
    """Propose a web search. With no search server, say so and answer from the notes."""
    ws, request = work.ws, work.request
    query = request.answers.get("title") or work.step.text("text")
    if not ws.settings.searxng_url:
        yield Message("outside.no_searxng")
        yield from conversation.answer(replace(request, text=query or request.text))
    elif not query:
        yield Ask("title", Message("chat.what_query"))
    else:
        action = SearchWeb(query, ws.settings.searxng_url)
        about = {"type": "web_search", "summary": action.describe().text(ws.lang)}
        yield Do(action, about=about, is_alone=True)


def follow_up(request: Request, receipt: Receipt, query: str | None) -> Parts:
    """Show what a command printed. Answer a search with its results, or after a no, without."""
    if output := receipt.details.get("output"):
        yield joined(output)
    if query:
        results = receipt.details.get("results", ())
        found = [
            Source("web", each["url"], 1, f"{each['title']}. {each['text']}") for each in results
        ]
        yield from conversation.answer(replace(request, text=query), found, is_asked=True)
