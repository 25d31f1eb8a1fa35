"""The `tenu` command."""
