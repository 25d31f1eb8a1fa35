"""The changes to a plan: proposing, adjusting, validating and closing it, and postponing tasks."""
