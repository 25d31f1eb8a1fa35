"""The client of a model server: Ollama, or any that speaks OpenAI's API.

Start at `models.py`, which asks for prose, JSON or vectors within a daily budget. A model can write
nothing, and `guard/` spots a sentence in which it claims to have acted.
"""
