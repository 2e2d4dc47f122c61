#!/usr/bin/env python3
"""Rooms on bad networks and bad disks, and the recipe for two homes. It needs root.

Usage: network.py [TRIAL...]
"""

import json
import random
import statistics
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from hosts import SERVER, Host, enter_private_world, run
from peer import Peer, meet
from stage import Stage, expect, wait_until

PORT = 4325
LINK = f"ws://{SERVER}/studio#maple-otter-drum"
TOWN_NODES = 100_000


def gather(stage: Stage, hosts: list[Host], *first_flags: str | Path) -> list[Peer]:
    stage.relay(PORT, "--listen", "0.0.0.0")
    peers: list[Peer] = []
    for host in hosts:
        peers.append(Peer(stage, LINK, *(() if peers else first_flags), via=host.via))
        meet(peers)
    return peers


def keep_editing(peer: Peer, is_done: Callable[[], bool]) -> list[float]:
    waits = []
    while not is_done():
        waits.append(peer.add())
        time.sleep(0.05)
    return waits


def summary(waits: list[float]) -> str:
    return f"{len(waits)} Edits waited {statistics.median(waits) * 1000:.0f} ms, at most {max(waits) * 1000:.0f} ms"


def partition(stage: Stage) -> str:
    hosts = [Host(stage) for _ in range(4)]
    peers = gather(stage, hosts)
    for host in hosts[2:]:
        host.cut_off()
    end = time.monotonic() + 15
    with ThreadPoolExecutor(len(peers)) as pool:
        waits = list(pool.map(lambda peer: keep_editing(peer, lambda: time.monotonic() > end), peers))
    expect([peer.ask("status")["link"] for peer in peers] == ["connected"] * 2 + ["offline"] * 2, "links are known")
    for host in hosts[2:]:
        host.plug_in()
    nodes = sum(map(len, waits))
    return f"one room with all {nodes} Edits {meet(peers, nodes):.1f} s after it healed; {summary(sum(waits, []))}"


def delay(stage: Stage) -> str:
    peers = gather(stage, [Host(stage, "-d 75+25") for _ in range(3)])
    time.sleep(1)
    changes = [len(peer.named("members")) for peer in peers]
    end = time.monotonic() + 30
    with ThreadPoolExecutor(len(peers)) as pool:
        waits = sum(pool.map(lambda peer: keep_editing(peer, lambda: time.monotonic() > end), peers), [])
    meet(peers, len(waits))
    expect([len(peer.named("members")) for peer in peers] == changes, "nobody is dropped")
    return summary(waits)


def write_town(path: Path, first_key: int) -> Path:
    chance = random.Random(first_key)
    nodes = [
        {"key": first_key + index, "kind": chance.choice(["box", "cone", "sphere"]), "name": f"Prop {index}",
         "order": index, "position": [chance.uniform(-500, 500) for _ in range(3)],
         "rotation": [0, chance.uniform(-1, 1), 0, 1], "color": f"#{chance.randrange(1 << 24):06x}"}
        for index in range(TOWN_NODES)
    ]
    path.write_text(json.dumps({"format": "diorama", "version": 1, "nodes": nodes}))
    return path


def slow(stage: Stage) -> str:
    files = stage.folder()
    ada, ben = gather(stage, [Host(stage), Host(stage)], "--open", write_town(files / "town.diorama", 1))
    other_town = write_town(files / "other.diorama", 1_000_000)
    slow_host = Host(stage, "-b 1250000 -c 125000 -d 10")

    start = time.monotonic()
    cy = Peer(stage, LINK, via=slow_host.via)
    waits = keep_editing(ada, lambda: bool(cy.named("ready")) or time.monotonic() > start + 120)
    meet([ada, ben, cy], TOWN_NODES + len(waits))
    joining = f"the join took {cy.named('ready')[0]['at'] - start:.1f} s, while {summary(waits)}"

    with ThreadPoolExecutor() as pool:
        opening = pool.submit(cy.edit, edit="open", path=str(other_town))
        waits = keep_editing(ada, opening.done)
    meet([ada, ben, cy])
    counts = [event["members"] for event in ada.named("members")]
    expect(counts == sorted(counts), f"nobody is dropped, but the members were {counts}")
    return f"{joining}; the open took {opening.result():.1f} s, while {summary(waits)}"


def recipe(stage: Stage) -> str:
    trusted, files = stage.folder(), stage.folder()
    run(f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=relay.test "
        f"-addext subjectAltName=DNS:relay.test -out {trusted}/chain.pem -keyout {files}/key.pem")
    run(f"openssl rehash {trusted}")
    (files / "hosts").write_text(f"{SERVER} relay.test\n")
    for ours, usual in ((trusted, "/etc/ssl/certs"), (files / "hosts", "/etc/hosts")):
        run(f"mount --bind {ours} {usual}")
        stage.callback(run, f"umount {usual}")

    link = f"wss://relay.test:{PORT}/studio#maple-otter-drum-piano-canoe-fox"
    stage.relay(PORT, "--listen", "::", "--cert", trusted / "chain.pem", "--key", files / "key.pem", "--max-buffered", "256")
    home = Peer(stage, link, "--name", "Home", "--stay")
    home.process.stdin.close()
    wait_until(lambda: home.named("ready"), "the member that stays is in")
    for visits in range(3):
        visitor = Peer(stage, link, via=Host(stage).via)
        status = visitor.ask("status")
        expect((status["link"], status["nodes"]) == ("connected", visits), f"a visitor finds the scene, not {status}")
        visitor.add()
        visitor.process.stdin.close()
        expect(visitor.process.wait() == 0, "a visitor leaves cleanly")
    return "each home found what the others had left"


def disks(stage: Stage) -> str:
    home = stage.folder()
    disk = home / "disk"
    disk.mkdir()
    run(f"mount -t tmpfs -o size=1m tmpfs {disk}")
    stage.callback(run, f"umount --lazy {disk}")
    via = ["env", f"XDG_DATA_HOME={disk}"]

    ada = Peer(stage, "studio", home=home, via=via)
    ada.add()
    with (disk / "ballast").open("wb", buffering=0) as ballast:
        ballast.write(bytes(1 << 20))
    for _ in range(200):
        ada.add()
    wait_until(lambda: "No space left" in ada.errors(), "the full disk is reported")
    (disk / "ballast").unlink()
    time.sleep(5)
    ada.crash()

    run(f"mount -o remount,ro {disk}")
    ada = Peer(stage, "studio", home=home, via=via)
    ada.add()
    meet([ada], 202)
    wait_until(lambda: "Read-only" in ada.errors(), "the read-only disk is reported")
    return "a full disk and a read-only one were reported, and the journal caught up when there was room"


TRIALS = {trial.__name__: trial for trial in (partition, delay, slow, recipe, disks)}

if __name__ == "__main__":
    enter_private_world()
    for name in sys.argv[1:] or TRIALS:
        with Stage() as processes:
            print(f"ok: {name}:", TRIALS[name](processes), flush=True)
