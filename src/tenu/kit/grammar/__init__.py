"""The building blocks of the chat's grammar, from which each feature makes its own phrases.

A message is cut into `words`. The `rules` that features declare are parsed by `parsing` into
`steps`: an operation, a `selection` of `things`, and `values`. Start with `rules.py`.
"""
