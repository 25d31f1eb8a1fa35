"""`tenu plan` and its steps, `tenu why`, `tenu week` and `tenu postpone`."""
