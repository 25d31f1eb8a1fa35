"""`tenu mcp`: the backlog, and the person's tasks, plan and inbox, as tools for agents."""
