"""Run the command as `python -m tenu`."""

from tenu.cli.main import main

main()
