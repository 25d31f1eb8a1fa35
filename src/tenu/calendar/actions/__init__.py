"""The actions that change events and subscriptions."""
