"""Dates, times and repeat rules, as people write them in English and French."""
