"""What a feature's commands, routes and phrases need from their host, so that none imports one.

Start with `session.py` for a terminal command, and `calling.py` for a query or a procedure.
"""
