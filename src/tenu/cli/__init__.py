"""The `tenu` command, and its subcommands that start a server.

Start with `main.py`, whose table leads from each command's name to its module. Most commands are
in their own feature's folder.
"""
