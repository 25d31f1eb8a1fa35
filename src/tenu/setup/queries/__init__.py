"""How a workspace is set up, and whether it works."""
