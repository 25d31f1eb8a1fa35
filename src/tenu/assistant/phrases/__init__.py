"""The chat's own phrases: those that draw on several features, or on a model."""
