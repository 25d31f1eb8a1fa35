"""The tool by which a model asks the person something. Code words the question and its choices."""

from collections.abc import Callable
from typing import Literal

from tenu.core.errors import Invalid
from tenu.core.saying import Message
from tenu.kit.replying import Ask, Need, ask_which
from tenu.kit.tools.dates import first_day, read_when
from tenu.kit.tools.results import Item
from tenu.kit.tools.toolbox import End
from tenu.tasks.wording import describe_window
from tenu.workspace import Workspace

Lacking = Literal["which", "when", "length", "title"]
_NEEDS: dict[Lacking, Need] = {"when": "when", "length": "amount", "title": "title"}


def make_ask(find_item: Callable[[str], Item]) -> Callable[..., End]:
    """Return the tool. `find_item` gives what a query showed under an id, or refuses the id."""

    def ask(ws: Workspace, about: Lacking, choices: tuple[str, ...] = ()) -> End:
        """Ask the person for what you cannot find out. `choices` are ids for `which`, and may be
        dates or times for `when`."""
        if about == "which":
            if len(choices) < 2:
                raise Invalid("tools.few_choices")
            return End(ask_which("target", {id: find_item(id).text for id in choices}))
        if about == "when" and choices:
            labels = [_name_moment(ws, text) for text in choices]
            options = ask_which("target", {label: label for label in labels})
            return End(options._replace(question=Message("chat.ask_when")))
        return End(Ask(_NEEDS[about], Message(f"chat.ask_{about}")))

    return ask


def _name_moment(ws: Workspace, text: str) -> str:
    moment = read_when(ws, "choices", text)
    day = first_day(ws, moment) or ws.clock.today()
    hour = moment.time_near(None) or (moment.part and describe_window(moment.part))
    return ws.say("log.sentences", parts=[day, hour] if hour else [day])
