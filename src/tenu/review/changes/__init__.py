"""Find the changes that the last weeks give evidence for, and offer them as cards."""
