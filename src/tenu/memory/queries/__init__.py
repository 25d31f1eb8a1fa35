"""What Tenu knows of the person, and what it does not know yet."""
