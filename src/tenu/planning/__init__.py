"""The day plan: a pure function of tasks, events and the shape of the week."""
