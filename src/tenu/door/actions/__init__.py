"""The door's own actions: cards, delegations, undo, and the list of private names."""
