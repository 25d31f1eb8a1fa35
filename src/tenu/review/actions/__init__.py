"""Write reviews and briefings as notes."""
