"""What can be asked of a day's plan, and of the days ahead."""
