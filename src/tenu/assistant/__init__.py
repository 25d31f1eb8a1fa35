"""The chat: run Tenu by conversation.

Start with `chat.py`, which holds one turn. `router.py` picks a route for the message, the route's
specialist acts through the door and yields parts, and `replies.py` makes the reply of them. What a
reply says of actions is written by code, from their receipts.
"""
