"""Get the text out of a file, in a process that can be stopped.

`extractor.py` starts and stops that process. Only `worker.py`, which runs in it, imports a parser.
"""
