"""`tenu mission` and `tenu sync`."""
