import asyncio

import pytest

from tenu.mcp.server import Server


class Agent:
    """Calls tools with no transport, expects success, and gives the structured result."""

    def result(self, name, /, **arguments):
        return asyncio.run(Server({}).call_tool(name, arguments))

    def __call__(self, name, /, **arguments):
        result = self.result(name, **arguments)
        assert not result.is_error, result.content[0].text
        return result.structured_content

    def refusal(self, name, /, **arguments):
        result = self.result(name, **arguments)
        assert result.is_error, result.content[0].text
        return result.content[0].text


@pytest.fixture
def agent():
    return Agent()
