"""Jobs, and when they fall due."""
