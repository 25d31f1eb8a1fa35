"""The client of a model server. All that a model says is checked, and it can write nothing."""
