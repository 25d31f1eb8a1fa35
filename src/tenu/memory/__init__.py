"""What Tenu knows of the person. The memory note is the truth."""
