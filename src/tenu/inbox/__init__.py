"""Captures, and the rules that read what each might become."""
