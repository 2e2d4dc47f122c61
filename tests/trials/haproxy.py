#!/usr/bin/env python3
"""Runs the shipped HAProxy configuration over three relays, kills the busiest, and brings it back."""

import http.client
import re
import shutil
import time
from collections.abc import Iterable

from peer import Peer, meet
from stage import ROOT, Stage, expect, free_port

ROOMS = 6


def get(port: int, path: str) -> http.client.HTTPResponse:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", path)
    return connection.getresponse()


def rooms_on(port: int) -> int:
    return int(re.search(rb"^diorama_relay_rooms (\d+)", get(port, "/metrics").read(), re.M)[1])


def edit(rooms: list[list[Peer]]) -> None:
    for room in rooms:
        for peer in room:
            peer.send(edit="add", kind="box")


def expect_nodes(rooms: list[list[Peer]], nodes: int, what: str) -> None:
    for room in rooms:
        meet(room, nodes)
    print("ok:", what, flush=True)


def start_haproxy(stage: Stage, front: int, relay_ports: Iterable[int]) -> None:
    text = (ROOT / "app/relay/haproxy.cfg").read_text().replace("bind :4325", f"bind 127.0.0.1:{front}")
    ports = iter(relay_ports)
    text = re.sub(r"(server relay\d 127\.0\.0\.1):\d+", lambda match: f"{match[1]}:{next(ports)}", text)
    configuration = stage.folder() / "haproxy.cfg"
    configuration.write_text(text)
    stage.serve([shutil.which("haproxy") or "/usr/sbin/haproxy", "-db", "-f", configuration], front)


def main(stage: Stage) -> None:
    relays = {port: stage.relay(port) for port in (free_port() for _ in range(3))}
    front = free_port()
    start_haproxy(stage, front, relays)
    expect(get(front, "/metrics").status == 403, "the metrics are hidden")

    links = [f"ws://127.0.0.1:{front}/room-{number}" for number in range(ROOMS)]
    rooms = [[Peer(stage, link), Peer(stage, link)] for link in links]
    edit(rooms)
    expect_nodes(rooms, 2, "every room's members meet")
    expect(sum(rooms_on(port) > 0 for port in relays) > 1, "the rooms are spread over the relays")

    busiest = max(relays, key=rooms_on)
    edit(rooms)
    relays[busiest].kill()
    edit(rooms)
    expect_nodes(rooms, 6, "Edits made around a relay's death reach everyone, once")

    stage.relay(busiest)
    # HAProxy must find it healthy again, and outlast its memory of any room that it does not see in use.
    time.sleep(12)
    for room, link in zip(rooms, links):
        room.append(Peer(stage, link))
    expect_nodes(rooms, 6, "newcomers find the rooms that moved, after the relay is back")


if __name__ == "__main__":
    with Stage() as processes:
        main(processes)
