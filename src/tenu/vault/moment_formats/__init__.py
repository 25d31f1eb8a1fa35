"""Dates in the formats of Moment.js, such as `YYYY/[W]ww/DD`, which Obsidian and its plugins use.

Start with `tokens`; `reading` and `writing` do the rest.
"""
