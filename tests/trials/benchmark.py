#!/usr/bin/env python3
"""Holds 1,000 rooms of 4 sockets on a relay, and keeps a few messages under way in every room."""

import argparse
import base64
import os
import resource
import select
import shlex
import socket
import time
from collections.abc import Callable

from stage import PROGRAMS, Command, Stage, free_port, megabytes, processor_seconds

ROOMS = 1000
SOCKETS_PER_ROOM = 4
PAYLOAD_BYTES = 120
# A binary frame with a mask of zeros, and the length of the same as it arrives, without a mask.
FRAME = bytes([0x82, 0x80 | PAYLOAD_BYTES, 0, 0, 0, 0]) + b"x" * PAYLOAD_BYTES
ARRIVAL = bytes([0x82, PAYLOAD_BYTES])


def enter(port: int, room: int) -> socket.socket:
    client = socket.create_connection(("127.0.0.1", port))
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    key = base64.b64encode(os.urandom(16)).decode()
    client.sendall(
        f"GET /room-{room} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n\r\n".encode()
    )
    return client


def carry(rooms: list[list[socket.socket]], seconds: float, burst: int) -> int:
    """In each room the sockets take turns to send, once the last burst has reached all the others."""
    poller = select.epoll()
    seats = {client.fileno(): (client, number) for number, room in enumerate(rooms) for client in room}
    for descriptor in seats:
        poller.register(descriptor, select.EPOLLIN)
    arrivals_per_turn = burst * (SOCKETS_PER_ROOM - 1)
    arrivals = [0] * len(rooms)
    for room in rooms:
        room[0].sendall(FRAME * burst)
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for descriptor, _ in poller.poll(0.1):
            client, number = seats[descriptor]
            data = client.recv(65536)
            if not data:
                raise SystemExit("The server closed a socket.")
            count = data.count(ARRIVAL)
            arrivals[number] += count
            turn, rest = divmod(arrivals[number], arrivals_per_turn)
            if count and rest == 0:
                rooms[number][turn % SOCKETS_PER_ROOM].sendall(FRAME * burst)
    return sum(arrivals)


def measure(name: str, command: Callable[[int], Command], seconds: float, burst: int) -> None:
    port = free_port()
    with Stage() as stage:
        server = stage.serve(command(port), port, env=os.environ | {"PORT": str(port)})
        rooms = []
        for first in range(0, ROOMS, 50):
            batch = [[stage.enter_context(enter(port, room)) for _ in range(SOCKETS_PER_ROOM)]
                     for room in range(first, first + 50)]
            assert all(client.recv(4096).startswith(b"HTTP/1.1 101") for room in batch for client in room)
            rooms += batch
        before = processor_seconds(server)
        delivered = carry(rooms, seconds, burst)
        busy = processor_seconds(server) - before
        print(f"{name:8}{burst:6}{delivered / seconds:14,.0f}{delivered / busy:18,.0f}{megabytes(server):10.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rival", help="the command of another broadcast server, which listens on $PORT")
    parser.add_argument("--seconds", type=float, default=5)
    arguments = parser.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    print(f"{'server':8}{'burst':>6}{'delivered/s':>14}{'per processor s':>18}{'peak MB':>10}")
    for burst in (1, 10):
        measure("diorama", lambda port: [PROGRAMS / "diorama-relay", "--port", str(port)], arguments.seconds, burst)
        if arguments.rival:
            measure("rival", lambda _: shlex.split(arguments.rival), arguments.seconds, burst)


if __name__ == "__main__":
    main()
