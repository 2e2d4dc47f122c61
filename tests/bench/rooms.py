"""Benchmarks of rooms of scripted peers, each on a machine of its own, through a real relay."""

import signal
import statistics
import time

from benchmark import enter
from figures import measure, report
from peer import Peer, meet
from stage import Stage, free_port, megabytes, processor_seconds, wait_until
from wire import Wire

# It stands for a process on another computer, which would take no time from those that are measured.
ELSEWHERE = ("chrt", "--idle", "0")


def link(port: int, secret: str = "") -> str:
    return f"ws://127.0.0.1:{port}/room-0{secret}"


def fill(peers: list[Peer]) -> None:
    meet(peers)
    peers[0].edit(edit="batch", edits=[{"edit": "add", "kind": "box", "key": key} for key in range(1, 1001)])
    meet(peers, 1000)


def move(number: int) -> dict:
    return {"edit": "place", "placements": [{"key": number % 1000 + 1, "position": [number, 0, 0]}]}


def arrivals(peers: list[Peer], name: str, act, times: int = 200) -> list[float]:
    """The milliseconds from each `act` until every one of the peers has printed such an event."""
    found = []
    for number in range(times):
        for peer in peers:
            peer.events.clear()
        start = time.monotonic()
        act(number)
        wait_until(lambda: all(peer.named(name) for peer in peers), f"all have {name}")
        found.append((max(peer.named(name)[0]["at"] for peer in peers) - start) * 1000)
    return found


def report_latency(what: str, peers: list[Peer], times: int = 200) -> None:
    """From a move being asked for until it has applied on every peer."""
    offset = int(time.monotonic())
    found = arrivals(peers, "applied", lambda number: peers[number % len(peers)].send(**move(offset + number)), times)
    report(f"{what}: median", statistics.median(found))
    report(f"{what}: p95", statistics.quantiles(found, n=20)[-1])


def members(stage: Stage) -> None:
    stage.relay(port := free_port())
    peers = [Peer(stage, link(port))]
    fill(peers)
    for size in (2, 8, 25):
        peers += [Peer(stage, link(port)) for _ in range(size - len(peers))]
        meet(peers)
        report_latency(f"{size} members", peers)


def drag(peer: Peer, keys: list[int], frame: int) -> None:
    peer.send(send="presence", dragging=keys, motion={"offset": [frame * 0.0137, 0.25, frame * -0.0071]})


def far(stage: Stage) -> None:
    """A round trip between two members takes 100 ms."""
    stage.relay(port := free_port())
    ada, ben = (Peer(stage, link(Wire(stage, port, 0.025).port)) for _ in range(2))
    fill([ada, ben])
    report_latency("an Edit applies everywhere", [ada, ben], 40)
    seen = arrivals([ben], "presence", lambda frame: drag(ada, [1], frame), 40)
    report("another's drag arrives: median", statistics.median(seen))
    ada.edit(edit="delete", keys=list(range(11, 1001)))
    measure(stage, "own-change", link(Wire(stage, port, 0.025).port))


def audience(stage: Stage) -> None:
    relay = stage.relay(port := free_port())
    editors = [Peer(stage, link(port)) for _ in range(2)]
    fill(editors)

    def report_editors(what: str) -> None:
        before = processor_seconds(relay)
        report_latency(what, editors)
        report(f"{what}: the relay's time for an Edit", (processor_seconds(relay) - before) * 1000 / 200)

    report_editors("two editors alone")
    with Stage() as sockets:
        for _ in range(50):
            sockets.enter_context(enter(port, 0)).recv(4096)
        report_editors("with 50 sockets that do nothing")
    watchers = [Peer(stage, link(port), "--watch", via=ELSEWHERE, is_heard=False) for _ in range(50)]
    wait_until(lambda: editors[0].ask("status")["watchers"] == len(watchers), "all are watching")
    time.sleep(3)
    for watcher in watchers[:10]:
        watcher.process.send_signal(signal.SIGSTOP)
    report_editors("with 50 watchers, 10 frozen")


def drags(stage: Stage) -> None:
    stage.relay(port := free_port())
    wires = [Wire(stage, port) for _ in range(8)]
    peers = [Peer(stage, link(wire.port, "#a-sealed-room")) for wire in wires]
    fill(peers)
    for nodes in (1, 1000):
        before = [wire.bytes_up for wire in wires]
        start = time.monotonic()
        for frame in range(300):
            for peer in peers:
                drag(peer, list(range(1, nodes + 1)), frame)
            time.sleep(max(start + (frame + 1) / 60 - time.monotonic(), 0))
        most = max(wire.bytes_up - sent for wire, sent in zip(wires, before))
        report(f"each of eight who drag {nodes:,} at 60 Hz sends", most / 1000 / (time.monotonic() - start), "kB/s")


def endurance(stage: Stage) -> None:
    stage.relay(port := free_port())
    author = Peer(stage, link(port))
    fill([author])
    for number in range(1, 2_000_001):
        author.send(**move(number))
        if number % 10_000 == 0:
            author.ask("status")
            author.events.clear()
        if number % 500_000 == 0:
            start = time.monotonic()
            newcomer = Peer(stage, link(port))
            report(f"after {number:,} Edits: a join", (newcomer.ask("status")["at"] - start) * 1000)
            report(f"after {number:,} Edits: the author's memory", megabytes(author.process, "VmRSS"), "MB")
            newcomer.process.terminate()
            newcomer.process.wait()
