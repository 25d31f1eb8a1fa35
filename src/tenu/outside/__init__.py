"""The ways out of a workspace. Each is used only with the person's consent."""
