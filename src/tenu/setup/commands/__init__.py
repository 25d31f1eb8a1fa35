"""The terminal's commands for settings, upkeep and backups."""
