"""The client of a hub. Only `sending` can start a mission, and only the person reaches it."""
