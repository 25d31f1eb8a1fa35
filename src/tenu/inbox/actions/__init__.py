"""Capturing, discarding, and recording a triage."""
