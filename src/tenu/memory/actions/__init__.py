"""Remembering, forgetting, answering Tenu's questions, and saving the memory note."""
