"""What nearby.py does inside a neighbour's namespace. It follows docs/security.md, and uses no code of Diorama's."""

import contextlib
import hashlib
import json
import random
import socket
import struct
import sys
import time

RANDOM = random.Random(1)


def ask(address: str, port: int) -> str | None:
    """Asks to come in, checks the host's commitment, and works out the code."""
    key, nonce, name = RANDOM.randbytes(32), RANDOM.randbytes(32), b"Eve"
    with socket.create_connection((address, port), timeout=5) as link, link.makefile("rb") as stream:

        def exchange(message: bytes) -> bytes:
            link.sendall(struct.pack(">H", len(message)) + message)
            return stream.read(int.from_bytes(stream.read(2), "big"))[1:]

        offer = exchange(b"\1" + key + name)
        host_nonce = exchange(b"\3" + nonce)

        def digest(purpose: bytes, more: bytes) -> bytes:
            said = b"diorama admission " + purpose + b"\0" + key + offer[:32] + host_nonce + more + name
            return hashlib.blake2b(said, digest_size=32).digest()

        if digest(b"commitment", b"") != offer[32:]:
            return None
        # Long enough for the host to show it.
        time.sleep(0.1)
        return f"{int.from_bytes(digest(b'code', nonce)[:8], 'big') % 10**6:06}"


def flood_requests(address: str, port: int) -> None:
    for count in range(1, sys.maxsize):
        with contextlib.suppress(OSError):
            if code := ask(address, port):
                print(json.dumps({"code": code}), flush=True)
        if count % 100 == 0:
            print(json.dumps({"sent": count}), flush=True)


def question(*labels: bytes, kind: int) -> bytes:
    name = b"".join(bytes([len(label)]) + label for label in (*labels, b""))
    return struct.pack(">6H", 7, 0, 1, 0, 0, 0) + name + struct.pack(">2H", kind, 1)


def flood_multicast(own_address: str) -> None:
    """Questions and nonsense, some 2,000 a second."""
    with socket.socket(type=socket.SOCK_DGRAM) as link:
        link.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(own_address))
        link.bind((own_address, 5353))
        while True:
            for packet in (question(b"_diorama", b"_tcp", b"local", kind=12), RANDOM.randbytes(RANDOM.randrange(200))):
                link.sendto(packet, ("224.0.0.251", 5353))
            time.sleep(0.001)


def resolve(own_address: str, server: str, query: bytes) -> None:
    """As a plain resolver asks, from a port of its own."""
    with socket.socket(type=socket.SOCK_DGRAM) as link:
        link.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(own_address))
        link.sendto(query, (server, 5353))
        print(json.dumps({"answer": link.recv(9000).hex()}))


match sys.argv[1:]:
    case ["requests", address, port]:
        flood_requests(address, int(port))
    case ["multicast", own_address]:
        flood_multicast(own_address)
    case ["address", own_address, server, host]:
        resolve(own_address, server, question(host.encode(), b"local", kind=1))
    case ["rooms", own_address]:
        resolve(own_address, "224.0.0.251", question(b"_diorama", b"_tcp", b"local", kind=12))
