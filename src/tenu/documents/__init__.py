"""The PDF, Word and plain text files of a vault: their text, page by page.

Start at `read_documents` in `upkeep.py`. It has `extraction/` read each changed file in another
process, and keeps the text in `cache.py`. `library.py` says which documents a workspace may see.
"""
