"""A stand-in for `cloudflared` and for Cloudflare behind it, all on loopback.

It ends TLS, names the visitor in Cloudflare's headers, and passes requests and sockets on. Its log
has the real program's shape. SIGUSR1 drops or restores its connection, and SIGUSR2 expires it.
"""

import argparse
import asyncio
import os
import signal
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

_OURS = (b"cf-connecting-ip:", b"x-forwarded-proto:", b"connection:")
_CONNECTED = "INF Registered tunnel connection connIndex=0 location=lhr13 protocol=quic"


def log(line):
    print(f"2026-01-01T00:00:00Z {line}", file=sys.stderr, flush=True)


async def copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


async def forward(reader, writer, port):
    try:
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).strip().split(b"\r\n")
    except (OSError, EOFError):
        return writer.close()
    visitor = writer.get_extra_info("peername")[0].encode()
    upgrade = any(line.lower().startswith(b"upgrade:") for line in lines)
    head = [first, *(line for line in lines if not line.lower().startswith(_OURS))]
    head += [b"Cf-Connecting-Ip: " + visitor, b"X-Forwarded-For: " + visitor]
    head += [b"X-Forwarded-Proto: https", b"Connection: " + (b"Upgrade" if upgrade else b"close")]
    answers, origin = await asyncio.open_connection("127.0.0.1", port)
    origin.write(b"\r\n".join(head) + b"\r\n\r\n")
    return await asyncio.gather(copy(reader, origin), copy(answers, writer))


async def main(folder, arguments):
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--config", type=open)
    parser.add_argument("--no-autoupdate", action="store_true")
    parser.add_argument("--url", type=urlsplit, required=True)
    origin = parser.parse_args(arguments).url
    assert origin.hostname == "127.0.0.1"
    (folder / "pid").write_text(str(os.getpid()))
    log("INF Subject to the Terms of Use (https://terms.invalid/)")
    if (folder / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.invalid/tunnel": no such host')

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "certificate.pem")
    edge = await asyncio.start_server(
        lambda *it: forward(*it, origin.port), "127.0.0.1", 0, ssl=tls
    )
    lines = [_CONNECTED, "INF Retrying connection in up to 1s connIndex=0"]

    def toggle():
        lines.reverse()
        log(lines[0])

    expired = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, toggle)
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR2, log, expired)
    log("INF |  Your quick Tunnel has been created!  |")
    log(f"INF |  https://127.0.0.1:{edge.sockets[0].getsockname()[1]}              |")
    log(_CONNECTED)
    await edge.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
