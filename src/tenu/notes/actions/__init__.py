"""Create a note, or change one of its sections."""
