"""Tenu, a local-first personal assistant over a folder of Markdown notes."""
