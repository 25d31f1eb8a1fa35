"""`tenu plan` and its steps, `tenu why`, `tenu week`, `tenu off` and `tenu postpone`."""
