"""The changes to tasks, projects and goals."""
