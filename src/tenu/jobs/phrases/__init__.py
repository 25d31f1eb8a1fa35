"""What people say to list, run, change and pause jobs."""
