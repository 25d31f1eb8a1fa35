"""Conversations, stored turn by turn."""
