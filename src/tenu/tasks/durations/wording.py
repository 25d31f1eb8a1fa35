"""Say where a task's planned length comes from."""

from tenu.core.saying import Message
from tenu.index.task import Task
from tenu.tasks.durations.learning import Forecast


def describe_forecast(task: Task, forecast: Forecast) -> Message | None:
    """Return what was done to the person's estimate, or put in its place. `None` if nothing."""
    likely, spent = forecast.likely_min, task.spent_min or 0
    if task.left_min:
        return None
    if spent >= likely:
        return Message("tasks.length_overrun", spent=spent)
    if forecast.basis == "assumed":
        return Message("tasks.length_assumed", minutes=likely)
    if forecast.basis == "similar":
        return Message("tasks.length_similar", n=forecast.samples, minutes=likely)
    if likely != forecast.minutes:
        said = forecast.minutes
        return Message("tasks.length_learned", said=said, n=forecast.samples, minutes=likely)
    return Message("tasks.length_spent", spent=spent) if spent else None
