import pytest


@pytest.fixture
def say(tenu):
    """Each call goes on with the same conversation, and gives the reply."""
    return lambda message: tenu("chat", "-c", "last", message)
