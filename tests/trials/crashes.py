#!/usr/bin/env python3
"""Kills every member of a room at random moments, again and again, and checks what their journals kept.

Usage: crashes.py [ROUNDS [SEED]]
"""

import itertools
import random
import sys
import time
from pathlib import Path

from peer import Peer, meet
from stage import Stage, expect

PROMISE = 0.2
fresh_keys = itertools.count(1)


def keys_of(peer: Peer) -> set[int]:
    return {node["key"] for node in peer.ask("scene")["nodes"]}


def edit_until_killed(peers: list[Peer], chance: random.Random) -> dict[Path, dict[int, float]]:
    """Returns, for each machine, how long before its member's death each node had been added there."""
    ages: dict[Path, dict[int, float]] = {peer.home: {} for peer in peers}
    living = chance.sample(peers, len(peers))
    next_death = time.monotonic() + chance.uniform(0, 0.6)
    while living:
        chance.choice(living).send(edit="add", kind="box", key=next(fresh_keys))
        time.sleep(chance.uniform(0, 0.01))
        while living and (now := time.monotonic()) > next_death:
            victim = living.pop()
            victim.crash()
            for event in victim.named("applied"):
                if event["edit"] == "add":
                    ages[victim.home][event["keys"][0]] = now - event["at"]
            next_death = now + chance.choice([0, 0, 0.02, 0.1])
    return ages


def run(room: str, homes: list[Path], rounds: int, chance: random.Random) -> str:
    ages: dict[Path, dict[int, float]] = {home: {} for home in homes}
    owed: set[int] = set()
    lost = []
    checked = 0
    for number in range(rounds + 1):
        with Stage() as stage:
            chance.shuffle(homes)
            # This one dies while it takes up the journals.
            doomed = Peer(stage, room, home=homes[0])
            time.sleep(chance.uniform(0, 0.15))
            doomed.crash()

            peers = [Peer(stage, room, home=homes[0])]
            held = keys_of(peers[0])
            checked += len(ages[homes[0]])
            lost += [age for key, age in ages[homes[0]].items() if key not in held]
            expect(max(lost, default=0) < PROMISE, f"round {number} lost an Edit {max(lost, default=0):.3f} s old")
            expect(owed <= held, f"round {number} lost Edits of earlier rounds")

            peers += [Peer(stage, room, home=home) for home in homes[1:]]
            meet(peers)
            owed = keys_of(peers[0])
            time.sleep(PROMISE)
            ages = edit_until_killed(peers, chance)
    return f"{checked} Edits checked, {len(lost)} lost, the oldest {max(0, *lost, 0) * 1000:.0f} ms old"


def main(stage: Stage, rounds: int = 200, seed: int = 1) -> None:
    for channel, room in stage.room_on_each_channel().items():
        homes = [stage.folder()] * 3 if channel == "local" else [stage.folder() for _ in range(3)]
        print(f"ok: {channel}, {rounds // 2} rounds:", run(room, homes, rounds // 2, random.Random(seed)), flush=True)


if __name__ == "__main__":
    with Stage() as processes:
        main(processes, *map(int, sys.argv[1:]))
