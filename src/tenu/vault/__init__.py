"""Notes on disk: finding them, reading their structure, and editing them safely."""
