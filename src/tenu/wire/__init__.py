"""What a client and a hub say to each other."""
