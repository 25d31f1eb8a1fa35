"""What people say of tasks in the chat: adding them, their fields, and how they stand."""
