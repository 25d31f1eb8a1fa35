"""Speech, made on this machine.

Start at `speaking.py`. It has `wording.py` turn text into sentences to say, `kokoro.py` make their
sound, and `conversion.py` change the voice if the person has an RVC server. The libraries are an
extra, and are imported on first use.
"""
