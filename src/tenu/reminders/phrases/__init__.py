"""What people say to ask for a reminder, to snooze one, and to pause one."""
