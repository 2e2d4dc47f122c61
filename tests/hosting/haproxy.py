#!/usr/bin/env python3
"""Runs the shipped HAProxy configuration over three relays, kills the busiest, and brings it back.

Usage: haproxy.py [FOLDER OF THE PROGRAMS]
"""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from stage import ROOT, Stage, free_port, wait_until

PROGRAMS = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "build/bin"
ROOMS = 6


class Peer:
    """A scripted member on a machine of its own."""

    def __init__(self, stage, link):
        home = stage.enter_context(tempfile.TemporaryDirectory())
        folders = {f"XDG_{name}": home for name in ("RUNTIME_DIR", "DATA_HOME", "CONFIG_HOME", "CACHE_HOME")}
        self.process = stage.start(
            [PROGRAMS / "diorama-cli", "peer", link],
            env=os.environ | folders, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
        )

    def send(self, **line):
        print(json.dumps(line), file=self.process.stdin, flush=True)

    def status(self):
        self.send(ask="status")
        return next(event for event in map(json.loads, self.process.stdout) if event["event"] == "status")


def get(port, path):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", path)
    return connection.getresponse()


def rooms_on(port):
    return int(re.search(rb"^diorama_relay_rooms (\d+)", get(port, "/metrics").read(), re.M)[1])


def edit(rooms):
    for room in rooms:
        for peer in room:
            peer.send(edit="add", kind="box")


def expect(rooms, nodes, what):
    def agrees(room):
        statuses = [peer.status() for peer in room]
        return len({status["digest"] for status in statuses}) == 1 and all(
            (status["members"], status["nodes"], status["link"]) == (len(room), nodes, "connected")
            for status in statuses
        )

    wait_until(lambda: all(map(agrees, rooms)), what)
    print("ok:", what, flush=True)


def start_haproxy(stage, front, relay_ports):
    text = (ROOT / "app/relay/haproxy.cfg").read_text().replace("bind :4325", f"bind 127.0.0.1:{front}")
    ports = iter(relay_ports)
    text = re.sub(r"(server relay\d 127\.0\.0\.1):\d+", lambda match: f"{match[1]}:{next(ports)}", text)
    configuration = Path(stage.enter_context(tempfile.TemporaryDirectory()), "haproxy.cfg")
    configuration.write_text(text)
    stage.serve([shutil.which("haproxy") or "/usr/sbin/haproxy", "-db", "-f", configuration], front)


def main(stage):
    def start_relay(port):
        return stage.serve([PROGRAMS / "diorama-relay", "--port", str(port)], port)

    relays = {port: start_relay(port) for port in (free_port() for _ in range(3))}
    front = free_port()
    start_haproxy(stage, front, relays)
    assert get(front, "/metrics").status == 403

    links = [f"ws://127.0.0.1:{front}/room-{number}" for number in range(ROOMS)]
    rooms = [[Peer(stage, link), Peer(stage, link)] for link in links]
    edit(rooms)
    expect(rooms, 2, "every room's members meet")
    assert sum(rooms_on(port) > 0 for port in relays) > 1, "the rooms are not spread over the relays"

    busiest = max(relays, key=rooms_on)
    edit(rooms)
    relays[busiest].kill()
    edit(rooms)
    expect(rooms, 6, "Edits made around a relay's death reach everyone, once")

    start_relay(busiest)
    # HAProxy must find it healthy again, and outlast its memory of any room that it does not see in use.
    time.sleep(12)
    for room, link in zip(rooms, links):
        room.append(Peer(stage, link))
    expect(rooms, 6, "newcomers find the rooms that moved, after the relay is back")


if __name__ == "__main__":
    with Stage() as processes:
        main(processes)
