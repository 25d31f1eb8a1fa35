"""Gather the facts of a review or a briefing."""
