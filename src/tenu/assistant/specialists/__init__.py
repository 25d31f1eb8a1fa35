"""Each is a function from a request to the parts of a reply."""
