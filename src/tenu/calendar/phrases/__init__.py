"""What people say of events in the chat. The actions are imported late, as they load icalendar."""
