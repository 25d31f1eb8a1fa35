"""What goes on by itself: jobs, their goals, reminders, consolidation and step plans."""
