"""`python -m tenu.backlog`."""

from .cli import main

main()
