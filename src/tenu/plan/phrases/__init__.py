"""What people say of their plan in the chat: moving work, days off, and whether it will all fit."""
