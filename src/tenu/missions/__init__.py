"""Missions, which are requests handed to a hub, and the sync of conversations through that hub.

Start in `sending.py`: only it can start a mission, and only the person reaches it. `collecting.py`
brings the answers home.
"""
