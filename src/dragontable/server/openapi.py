"""The OpenAPI schema. Run as a module it is printed, and the page's types are made from that."""

import inspect
import json
import re
from importlib import metadata
from typing import Any

from dragontable.core import wire
from dragontable.core.errors import Refusal
from dragontable.games.registry import GAMES
from dragontable.protocol.errors import ErrorCode
from dragontable.protocol.frames import ClientFrame, ServerFrame
from dragontable.protocol.messages import SCHEMAS, Problem
from dragontable.server import reviews
from dragontable.server.api import ENDPOINTS
from dragontable.server.endpoint import Download, Endpoint

SOCKET_PATH = "/api/tables/{id}/socket"

Schema = dict[str, Any]


def build() -> Schema:
    unions = _unions()
    kinds = [Problem, *(kind for members in unions.values() for kind in members)]
    kinds += [kind for endpoint in ENDPOINTS for kind in (endpoint.body, endpoint.answer, *endpoint.query.values())]
    kinds = [kind for kind in kinds if kind is not Download]
    described, components = wire.schemas(kinds, SCHEMAS + "{name}")
    schemas = dict(zip(kinds, described, strict=True))
    for name, members in unions.items():
        components[name] = schemas[members[0]] if len(members) == 1 else {"anyOf": [schemas[kind] for kind in members]}
    paths: dict[str, Schema] = {}
    for endpoint in ENDPOINTS:
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = _operation(endpoint, schemas)
    paths[SOCKET_PATH] = {
        "get": {
            "description": "A WebSocket. The client sends `ClientFrame`s, `hello` first, and gets `ServerFrame`s.",
            "parameters": _path_parameters(SOCKET_PATH),
            "responses": {"101": {"description": "The socket is open."}},
        }
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Dragontable", "version": metadata.version("dragontable")},
        "servers": [{"url": ".."}],
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
    }


def _unions() -> dict[str, list[Any]]:
    games = GAMES.values()
    return {
        "ClientFrame": [ClientFrame],
        "ServerFrame": [ServerFrame],
        "Code": [ErrorCode, Refusal],
        "View": [rules.view_type for rules in games],
        "Secrets": [rules.secrets_type for rules in games],
        "Options": [rules.options_type for rules in games],
        "Event": [rules.event_type for rules in games],
        **{rules.name.title().replace("-", "") + "Event": [rules.event_type] for rules in games},
        **reviews.UNIONS,
    }


def _operation(endpoint: Endpoint, schemas: dict[Any, Schema]) -> Schema:
    query = [{"name": name, "in": "query", "schema": schemas[kind]} for name, kind in endpoint.query.items()]
    operation: Schema = {
        "description": inspect.getdoc(getattr(endpoint.handler, "func", endpoint.handler)),
        "parameters": _path_parameters(endpoint.path) + query,
        "security": [{"token": []}] if endpoint.needs_token else [{}, {"token": []}],
        "responses": {
            "200": {"description": "Done.", "content": _content(endpoint.answer, schemas)},
            "default": {"description": "Refused.", "content": _content(Problem, schemas)},
        },
    }
    if endpoint.body is not None:
        operation["requestBody"] = {"required": True, "content": _content(endpoint.body, schemas)}
    return operation


def _content(kind: Any, schemas: dict[Any, Schema]) -> Schema:
    if kind in (bytes, Download):
        return {"application/octet-stream": {}}
    return {"text/plain" if kind is str else "application/json": {"schema": schemas[kind]}}


def _path_parameters(path: str) -> list[Schema]:
    return [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"{(\w+)}", path)
    ]


if __name__ == "__main__":
    print(json.dumps(build(), indent=1))
