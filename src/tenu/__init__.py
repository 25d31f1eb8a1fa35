"""Tenu, a local-first personal assistant over a folder of Markdown notes."""

__version__ = "0.2.0"
