"""The terminal's commands for cards, receipts and runs."""
