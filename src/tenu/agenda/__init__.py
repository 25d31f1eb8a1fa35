"""Events: those of calendars, and the timed lines of daily notes."""
