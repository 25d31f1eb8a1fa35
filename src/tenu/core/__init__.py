"""What every other package stands on: settings, clock, errors, SQLite and messages."""
