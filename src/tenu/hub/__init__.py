"""The hub: a server that runs missions, long requests to a model, for several users.

It knows nothing of vaults, and sees only the text that a client sends. Start at `app.py` for its
routes. `missions.py` stores a mission, `workers.py` queues it, and `steps.py` runs each step.
`sealed.py` holds encrypted conversations for a user's devices.
"""
