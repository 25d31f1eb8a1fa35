"""The guard, which spots a model that claims or offers an action. Start at `judging.py`."""
