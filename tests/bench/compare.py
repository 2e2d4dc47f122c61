"""Gives Diorama, Yjs and Loro the same work in one run. Lower is better in every figure."""

import statistics
import time
from collections.abc import Callable, Sequence

from engines import OURS, RIVALS, Room, install_rivals
from pipes import PipedPeer
from stage import Stage, megabytes

Figures = dict[str, float]

NODES = 1000


def gather(room: Room, round_trips_ms: Sequence[int]) -> list[PipedPeer]:
    """A peer for each round trip to the server, all holding one scene."""
    room.fill(room.join(round_trips_ms[0]), NODES)
    room.learn_keys()
    room.rest(1)
    for round_trip in round_trips_ms[1:]:
        room.join(round_trip)
    return room.peers


def latency(room: Room, members: int) -> Figures:
    """The members take turns to move a node. The time is until the move has applied on all."""
    peers = gather(room, [0] * members)
    times = []
    for number in range(300):
        room.queue_move(peers[number % members], number)
        times.append(room.settle())
        room.rest(0.02)
    warm = times[100:]
    return {"median, ms": statistics.median(warm), "p95, ms": statistics.quantiles(warm, n=20)[-1]}


def seen_by_other(room: Room, round_trips_ms: Sequence[int], authors: int) -> Figures:
    """The first member moves nodes, or the first two take turns. The time is until the other of the two has a move."""
    pair = gather(room, round_trips_ms)[:2]
    room.rest(5)
    times = []
    for number in range(40):
        seat = number % authors
        room.queue_move(pair[seat], number)
        times.append(room.settle([pair[1 - seat]]))
        room.settle(pair)
        room.rest(0.1)
    return {"median, ms": statistics.median(times[10:])}


def burst(room: Room, moves_each: int) -> Figures:
    """Four members ask for all their moves at once. The time is until all have applied on all."""
    peers = gather(room, [0] * 4)
    room.rest(0.5)
    # Each has a quarter of the nodes to itself, so the right scene does not depend on the engine's order.
    for number in range(moves_each * len(peers)):
        room.queue_move(peers[number % len(peers)], number)
    return {"ms": room.settle()}


def late_join(room: Room, nodes: int) -> Figures:
    """A newcomer gets the scene. The time to start a peer and join an empty room is taken off."""

    def visit() -> tuple[float, float]:
        start = time.perf_counter()
        newcomer = room.join()
        took = (time.perf_counter() - start) * 1000
        peak = megabytes(newcomer.process)
        room.verify([newcomer])
        room.stop(newcomer)
        return took, peak

    author = room.join()
    empty = [visit()[0] for _ in range(3)]
    room.fill(author, nodes)
    room.rest(1 + nodes / 20_000)
    times, peaks = zip(*(visit() for _ in range(3)))
    return {"ms": statistics.median(times) - statistics.median(empty), "peak memory, MB": max(peaks)}


TRIALS: dict[str, Callable[[Room], Figures]] = {
    "latency-2": lambda room: latency(room, 2),
    "latency-8": lambda room: latency(room, 8),
    "slow-third": lambda room: seen_by_other(room, [20, 20, 300], authors=2),
    "far-one-author": lambda room: seen_by_other(room, [60] * 4, authors=1),
    "far-two-authors": lambda room: seen_by_other(room, [60] * 4, authors=2),
    "burst": lambda room: burst(room, 5000),
    "join-10k": lambda room: late_join(room, 10_000),
    "join-100k": lambda room: late_join(room, 100_000),
}


def run(trial: str, engine: str) -> Figures:
    with Stage() as stage:
        room = Room(stage, engine)
        figures = TRIALS[trial](room)
        room.verify()
    return figures


def rivals(trials: Sequence[str]) -> None:
    print(install_rivals())
    print("The ratio is Diorama's figure divided by the better rival's.")
    engines = (OURS, *RIVALS)
    print(f"{'trial':30}" + "".join(f"{heading:>11}" for heading in (*engines, "ratio")), flush=True)
    for trial in trials:
        results = [run(trial, engine) for engine in engines]
        for what in results[0]:
            row = [figures[what] for figures in results]
            cells = "".join(f"{figure:11.2f}" for figure in row)
            print(f"{f'{trial}: {what}':30}{cells}{row[0] / min(row[1:]):11.3f}", flush=True)
