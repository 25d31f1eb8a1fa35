"""Tasks in notes: their lines, their index, and the projects and goals they belong to."""
