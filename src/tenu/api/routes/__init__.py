"""The routes written by hand, because HTTP itself differs. `api.routing` makes the rest."""
