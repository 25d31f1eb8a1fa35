"""The mission server. It knows nothing of vaults."""
