"""What can be asked about tasks, projects and goals."""
