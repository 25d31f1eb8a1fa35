"""The client of a model server: Ollama, or any that speaks OpenAI's API.

Start at `models.py`, which asks for prose, tool calls, JSON or vectors within a daily budget.
Nothing here runs a call, and `guard/` spots a sentence in which a model claims to have acted.
"""
