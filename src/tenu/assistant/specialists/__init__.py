"""The specialists, one for each route: functions from a request to the parts of a reply."""
