"""Print the server's OpenAPI document, from which the app's types are generated."""

import json

from tenu.api.app import create_api

document = create_api().openapi()
# Dataclasses always send all of their fields, though pydantic marks those with defaults optional.
answers = json.dumps(
    [route["responses"] for path in document["paths"].values() for route in path.values()]
)
waiting = dict(document["components"]["schemas"])
while sent := [name for name in waiting if f'/schemas/{name}"' in answers]:
    for schema in map(waiting.pop, sent):
        schema["required"] = list(schema.get("properties", ()))
        answers += json.dumps(schema)
print(json.dumps(document))
