"""The chat: run Tenu by conversation.

Start with `chat.py`, which holds one turn. `understanding.py` reads a message as steps, with the
phrases that each feature brings; `running.py` carries them out through the door; and `replies.py`
makes the reply. What a reply says of actions is written by code, from their receipts.
"""
