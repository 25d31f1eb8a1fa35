"""The terminal commands for tasks, projects and goals."""
