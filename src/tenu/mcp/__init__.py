"""`tenu mcp`: the backlog, and the person's tasks, plan and inbox, as tools for agents.

`server.py` serves the tools. `deriving.py` makes one of each operation that declares it, and
`backlog.py` of each of `bl`'s commands. `results.py` keeps what they give small.
"""
