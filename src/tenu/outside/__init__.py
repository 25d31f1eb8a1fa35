"""The ways out of a workspace: a read-only shell command, and a web search.

Each use waits on a card for the person's consent. Start at `actions.py`.
"""
