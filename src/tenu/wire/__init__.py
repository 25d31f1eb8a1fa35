"""What a client and a hub say to each other.

Both sides import these types, so that neither imports the other. `missions.py` has the messages
about missions and their limits, and `sealed.py` the encrypted records of conversations.
"""
