#!/usr/bin/env python3
"""Measures how long an Edit waits when another of the room's three members has just been killed or frozen."""

import signal
import statistics
import time

from peer import Peer, meet
from stage import Stage, expect

RUNS = 6
PROMISES = {signal.SIGKILL: 0.25, signal.SIGSTOP: 3.0}


def hold(room: str, fault: signal.Signals, rank: int) -> float:
    with Stage() as stage:
        home = stage.folder()
        peers: list[Peer] = []
        for _ in range(3):
            peers.append(Peer(stage, room, home=home))
            meet(peers)
        # The time-out adapts to the link, which takes a few heartbeats.
        time.sleep(2)
        peers[0].add()
        peers.pop(rank).process.send_signal(fault)
        return peers[-1].add()


def main(stage: Stage) -> None:
    broken = []
    for channel, room in stage.room_on_each_channel().items():
        for fault, promise in PROMISES.items():
            waits = [hold(room, fault, rank=run % 3) for run in range(RUNS)]
            print(f"{channel}, {fault.name}: median {statistics.median(waits) * 1000:.0f} ms,",
                  f"longest {max(waits) * 1000:.0f} ms", flush=True)
            broken += [f"{channel}, {fault.name} within {promise} s"] if max(waits) > promise else []
    expect(not broken, "; ".join(broken))


if __name__ == "__main__":
    with Stage() as processes:
        main(processes)
