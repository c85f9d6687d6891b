"""Hooks Python's HTTP clients for the observer. Each is hooked when the user's code imports it, and never earlier."""

from __future__ import annotations

import asyncio
import base64
import contextlib
import contextvars
import functools
import importlib.util
import io
import json
import sys
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import TYPE_CHECKING, cast

from llm_gate_observer import Exchange, Reply, Steering, begin, carry_call_into_threads, replace

if TYPE_CHECKING:
    import aiohttp
    import httpx
    import urllib3


def hook_httpx(module: ModuleType) -> None:
    """Also for httpx2. The transport is below the client's sign-in, redirects and retries."""
    send, send_async = module.HTTPTransport.handle_request, module.AsyncHTTPTransport.handle_async_request

    class Tap(module.SyncByteStream, module.AsyncByteStream):  # type: ignore[misc, name-defined]
        def __init__(self, stream: httpx.ByteStream, exchange: Exchange) -> None:
            self.stream, self.exchange = stream, exchange

        def __iter__(self) -> Iterator[bytes]:
            with self.exchange.ended_by_error():
                for chunk in self.stream:
                    self.exchange.chunks.append(chunk)
                    yield chunk
            self.exchange.end()

        async def __aiter__(self) -> AsyncIterator[bytes]:
            with self.exchange.ended_by_error():
                async for chunk in self.stream:
                    self.exchange.chunks.append(chunk)
                    yield chunk
            self.exchange.end()

        def close(self) -> None:
            self.exchange.end()
            self.stream.close()

        async def aclose(self) -> None:
            self.exchange.end()
            await self.stream.aclose()

    def watch(request: httpx.Request) -> Exchange | None:
        return begin(request.method, lambda: (str(request.url), request.headers), lambda: request.content)

    def stand_in(reply: Reply) -> httpx.Response:
        stream = module.ByteStream(base64.b64decode(reply["base64"]))
        return cast(
            "httpx.Response", module.Response(reply["status"], headers={"content-type": reply["type"]}, stream=stream)
        )

    def changed(request: httpx.Request, exchange: Exchange, steering: Steering) -> object:
        if "body" not in steering:
            return request
        headers, url = without_length(request.headers), exchange.changed_url(steering)
        return module.Request("POST", url, headers=headers, content=steering["body"], extensions=request.extensions)

    def tapped(response: httpx.Response, exchange: Exchange) -> httpx.Response:
        def tap() -> None:
            response.stream = Tap(cast("httpx.ByteStream", response.stream), exchange)

        exchange.answered(response.status_code, response.headers, tap, is_decoded=False)
        return response

    def handle(self: object, request: httpx.Request) -> object:
        if not (exchange := watch(request)):
            return send(self, request)
        if "reply" in (steering := exchange.wait()):
            return stand_in(steering["reply"])
        with exchange.ended_by_error():
            return tapped(send(self, changed(request, exchange, steering)), exchange)

    async def handle_async(self: object, request: httpx.Request) -> object:
        if not (exchange := watch(request)):
            return await send_async(self, request)
        if "reply" in (steering := await exchange.wait_async()):
            return stand_in(steering["reply"])
        with exchange.ended_by_error():
            return tapped(await send_async(self, changed(request, exchange, steering)), exchange)

    replace(module.HTTPTransport, "handle_request", handle)
    replace(module.AsyncHTTPTransport, "handle_async_request", handle_async)


def hook_urllib3(module: ModuleType) -> None:
    """For requests and boto3. `urlopen` calls itself to retry, and only the outer call is watched."""
    send = module.HTTPConnectionPool.urlopen
    is_inside: contextvars.ContextVar[bool] = contextvars.ContextVar("llm_gate_urlopen", default=False)

    def tap(response: urllib3.HTTPResponse, exchange: Exchange, is_preloaded: bool) -> None:
        if is_preloaded:
            exchange.chunks.append(response.data)
            return exchange.end()
        read_chunked = response.read_chunked

        def reading(read: Callable[..., bytes]) -> Callable[..., bytes]:
            def tapped(*args: object, **named: object) -> bytes:
                with exchange.ended_by_error():
                    exchange.chunks.append(chunk := read(*args, **named))
                # A decoder may still hold bytes when the connection has given its last.
                if not chunk or (response.isclosed() and not len(getattr(response, "_decoded_buffer", ""))):
                    exchange.end()
                return chunk

            return tapped

        def chunks(amt: int | None = None, decode_content: bool | None = None) -> Iterator[bytes]:
            with exchange.ended_by_error():
                for chunk in read_chunked(amt, decode_content):
                    exchange.chunks.append(chunk)
                    yield chunk
            exchange.end()

        readers = {name: reading(getattr(response, name)) for name in ("read", "read1") if hasattr(response, name)}
        vars(response).update(readers, read_chunked=chunks)
        end_before(response, "close", exchange)

    def urlopen(
        self: urllib3.HTTPConnectionPool,
        method: str,
        url: str,
        body: object = None,
        headers: Mapping[str, str] | None = None,
        *args: object,
        **named: object,
    ) -> object:
        # A request through a proxy has the whole address.
        origin = f"{self.scheme}://{f'[{self.host}]' if ':' in self.host else self.host}:{self.port or ''}"
        address = url if "://" in url.partition("?")[0] else origin + url
        exchange = None if is_inside.get() else begin(method, lambda: (address, headers or {}), lambda: bytes_of(body))
        if not exchange:
            return send(self, method, url, body, headers, *args, **named)
        is_preloaded = bool(named.get("preload_content", True))
        if "reply" in (steering := exchange.wait()):
            reply = steering["reply"]
            content = io.BytesIO(base64.b64decode(reply["base64"]))
            return module.HTTPResponse(
                content, {"content-type": reply["type"]}, reply["status"], preload_content=is_preloaded
            )
        if "body" in steering:
            url = exchange.changed_url(steering).removeprefix("" if address == url else origin)
            body, headers = steering["body"].encode(), without_length(headers or {})
        token = is_inside.set(True)
        try:
            with exchange.ended_by_error():
                response = send(self, method, url, body, headers, *args, **named)
        finally:
            is_inside.reset(token)
        exchange.answered(
            response.status, response.headers, lambda: tap(response, exchange, is_preloaded), is_decoded=True
        )
        return response

    replace(module.HTTPConnectionPool, "urlopen", urlopen)


def hook_aiohttp(module: ModuleType) -> None:
    """For LiteLLM, and Google's asynchronous client."""
    send = module.ClientSession._request

    def tap(response: aiohttp.ClientResponse, exchange: Exchange) -> None:
        content = response.content
        # Every way to read takes its bytes from this method.
        take = type(content)._read_nowait_chunk

        def tapped(self: aiohttp.StreamReader, size: int) -> bytes:
            exchange.chunks.append(chunk := take(self, size))
            if self.at_eof():
                exchange.end()
            return chunk

        content.__class__ = type("StreamReader", (type(content),), {"__slots__": (), "_read_nowait_chunk": tapped})
        content.on_eof(lambda: exchange.end() if content.at_eof() else None)
        end_before(response, "release", exchange)
        end_before(response, "close", exchange)

    async def stand_in(reply: Reply, raise_for_status: object) -> object:
        """aiohttp has no public way to build a reply, so one is served to it on this machine."""
        content = base64.b64decode(reply["base64"])
        head = f"HTTP/1.1 {reply['status']} \r\ncontent-type: {reply['type']}\r\ncontent-length: {len(content)}\r\n\r\n"

        async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            await reader.readuntil(b"\r\n\r\n")
            writer.write(head.encode() + content)
            writer.close()

        server = await asyncio.start_server(serve, "127.0.0.1", 0)
        with contextlib.closing(server):
            async with module.ClientSession(read_bufsize=len(content) + 1) as session:
                address = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
                response = await send(session, "GET", address, raise_for_status=raise_for_status)
                await response.content.wait_eof()
                return response

    async def request(self: aiohttp.ClientSession, method: str, str_or_url: str, **named: object) -> object:
        def describe() -> tuple[str, Mapping[str, str]]:
            return str(self._build_url(str_or_url)), dict(cast("Mapping[str, str]", named.get("headers") or {}))

        def body() -> bytes:
            return bytes_of(named.get("data") if named.get("json") is None else json.dumps(named["json"], default=str))

        if not (exchange := begin(method, describe, body)):
            return await send(self, method, str_or_url, **named)
        if "reply" in (steering := await exchange.wait_async()):
            return await stand_in(steering["reply"], named.get("raise_for_status") or self.raise_for_status)
        if "body" in steering:
            headers = {"content-type": "application/json", **without_length(describe()[1])}
            str_or_url, named = (
                exchange.changed_url(steering),
                {**named, "json": None, "data": steering["body"], "headers": headers},
            )
        with exchange.ended_by_error():
            response = await send(self, method, str_or_url, **named)
        is_decoded = named.get("auto_decompress") is not False and self.auto_decompress
        exchange.answered(response.status, response.headers, lambda: tap(response, exchange), is_decoded)
        return response

    replace(module.ClientSession, "_request", request)


def end_before(response: object, method: str, exchange: Exchange) -> None:
    original = getattr(response, method)

    def ending() -> object:
        exchange.end()
        return original()

    setattr(response, method, ending)


def bytes_of(body: object) -> bytes:
    """Raises for a stream, which can be read only once."""
    if body is None or isinstance(body, Mapping):
        return b""
    return body.encode() if isinstance(body, str) else bytes(memoryview(cast(bytes, body)))


def without_length(headers: Mapping[str, str]) -> dict[str, str]:
    return {name.lower(): value for name, value in headers.items() if name.lower() != "content-length"}


HOOKS = {"httpx": hook_httpx, "httpx2": hook_httpx, "urllib3": hook_urllib3, "aiohttp": hook_aiohttp}


def hook(module: ModuleType) -> None:
    # A release that we do not know goes unwatched.
    with contextlib.suppress(Exception):
        HOOKS[module.__name__](module)


class HookOnImport:
    """Lets the other finders find a client, and hooks it once it has loaded."""

    def __init__(self) -> None:
        self.sought: set[str] = set()

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in HOOKS or name in self.sought:
            return None
        self.sought.add(name)
        try:
            spec = importlib.util.find_spec(name)
        finally:
            self.sought.discard(name)
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_and_hook(module: ModuleType) -> None:
                load(module)
                if module.__name__ == name:
                    hook(module)

            vars(spec.loader)["exec_module"] = load_and_hook
        return spec


@functools.cache
def install() -> None:
    carry_call_into_threads()
    for name in HOOKS.keys() & sys.modules.keys():
        hook(sys.modules[name])
    sys.meta_path.insert(0, HookOnImport())
