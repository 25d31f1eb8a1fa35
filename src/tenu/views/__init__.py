"""Read-only wholes, put together from a workspace for any surface to show."""
