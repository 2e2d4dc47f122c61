#!/usr/bin/env python3
"""A room that a real window hosts, on a network of namespaces that leads nowhere else. It needs root.

Usage: handover.py [TRIAL...]
"""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from hosts import enter_private_world, run
from peer import Peer
from stage import PROGRAMS, Stage, expect, machine, wait_until

ROOM = "4325/studio#maple-otter-drum-piano-canoe-fox"


class Computer:
    """It is plugged into the bridge `town`, where it reaches every other."""

    count = 0

    def __init__(self, stage: Stage, has_multicast: bool = False, has_ipv4: bool = True):
        Computer.count += 1
        self.stage = stage
        self.name = f"pc{Computer.count}"
        self.home = stage.folder()
        self.has_ipv4 = has_ipv4
        interfaces = "eth0" if has_multicast else "none"
        self.via = ["ip", "netns", "exec", self.name, "env", f"DIORAMA_INTERFACES={interfaces}"]
        run(f"ip netns add {self.name}")
        run(f"ip link add name {self.name} up master town type veth peer name eth0 netns {self.name}")
        self.ip("link set lo up")
        self.ip("link set eth0 up")
        self.address = ""
        self.take_address(Computer.count + 1)

    def ip(self, command: str) -> None:
        run(f"ip -n {self.name} {command}")

    def take_address(self, number: int) -> None:
        self.ip("address flush dev eth0 scope global")
        if self.has_ipv4:
            self.address = f"10.77.0.{number}"
            self.ip(f"address add {self.address}/24 dev eth0")
        else:
            self.address = f"[fd77::{number}]"
            self.ip(f"address add fd77::{number}/64 dev eth0 nodad")

    def plug_into(self, bridge: str | None) -> None:
        """With no bridge its packets vanish, and neither end is told."""
        run(f"ip link set {self.name} " + (f"master {bridge}" if bridge else "nomaster"))

    def listens(self) -> bool:
        return bool(subprocess.run([*self.via, "ss", "-Hltn"], check=True, capture_output=True).stdout)

    def host(self, address: str = "127.0.0.1") -> "subprocess.Popen[bytes]":
        """Opens a window in the room, which this computer has hosted before."""
        lists = self.home / "diorama/editor/rooms.ini"
        if not lists.exists():
            lists.parent.mkdir(parents=True, exist_ok=True)
            lists.write_text(f"[General]\nhosted=ws://127.0.0.1:{ROOM}\n")
        window = self.stage.start(
            [*self.via, PROGRAMS / "diorama", "--room", f"ws://{address}:{ROOM}", "--name", "Ada"],
            env=machine(self.home) | {"QT_QPA_PLATFORM": "xcb"}, stderr=subprocess.DEVNULL,
        )
        wait_until(self.listens, "the window hosts")
        return window

    def join(self, address: str, *environment: str) -> Peer:
        via = [*self.via, *environment]
        return Peer(self.stage, f"ws://{address}:{ROOM}", "--name", self.name, home=self.home, via=via)

    def known_hosts(self) -> dict[str, list[str]]:
        files = list(self.home.glob("diorama/hosts/" + "?" * 24))
        return dict(json.loads(files[0].read_text())) if files else {}


def are_together(peers: list[Peer], members: int, nodes: int) -> str:
    """Waits until they are in one room of that size, with one scene. Returns the time that it took."""

    def agree() -> bool:
        statuses = [peer.ask("status") for peer in peers]
        wanted = ("connected", members, nodes, statuses[0]["digest"])
        return all((one["link"], one["members"], one["nodes"], one["digest"]) == wanted for one in statuses)

    return f"{wait_until(agree, f'{members} members hold one scene of {nodes} nodes'):.1f} s"


class Classroom:
    """Ada's window hosts, and each guest has added a box."""

    def __init__(self, stage: Stage, guests: int = 4, has_multicast: bool = False, has_ipv4: bool = True):
        self.teacher = Computer(stage, has_multicast, has_ipv4)
        self.desks = [Computer(stage, has_multicast, has_ipv4) for _ in range(guests)]
        self.window = self.teacher.host()
        self.peers = [desk.join(self.teacher.address) for desk in self.desks]
        self.nodes = 0
        are_together(self.peers, guests + 1, 0)
        self.each_adds()
        are_together(self.peers, guests + 1, self.nodes)
        heirs = min(guests, 8)
        wait_until(lambda: all(len(desk.known_hosts().get("heirs", [])) >= heirs for desk in self.desks), "heirs")
        expect(not any(desk.listens() for desk in self.desks), "no guest listens while the host is there")

    def each_adds(self) -> None:
        for peer in self.peers:
            peer.add()
        self.nodes += len(self.peers)

    def goes_on(self, lose_host: Callable[[], object], bring_back: Callable[[], object]) -> str:
        lose_host()
        self.peers[0].send(edit="add", kind="box")
        self.nodes += 1
        without = are_together(self.peers, len(self.peers), self.nodes)
        self.each_adds()
        bring_back()
        return f"one room after {without}, and {self.reunite()} after the host was back"

    def reunite(self) -> str:
        took = are_together(self.peers, len(self.peers) + 1, self.nodes)
        wait_until(lambda: not any(desk.listens() for desk in self.desks), "every stand-in has given way")
        return took

    def go_home(self) -> None:
        for process in [peer.process for peer in self.peers] + [self.window]:
            process.terminate()
            process.wait()


def leave(stage: Stage) -> str:
    room = Classroom(stage)
    return room.goes_on(room.window.terminate, room.teacher.host)


def kill(stage: Stage) -> str:
    room = Classroom(stage)
    return room.goes_on(room.window.kill, room.teacher.host)


def vanish(stage: Stage) -> str:
    room = Classroom(stage)
    return room.goes_on(lambda: room.teacher.plug_into(None), lambda: room.teacher.plug_into("town"))


def ipv6(stage: Stage) -> str:
    room = Classroom(stage, has_ipv4=False)
    return room.goes_on(room.window.kill, room.teacher.host)


def crowd(stage: Stage) -> str:
    room = Classroom(stage, guests=30)
    return room.goes_on(room.window.kill, room.teacher.host)


def split(stage: Stage) -> str:
    """The host vanishes too, so that both halves have a stand-in."""
    room = Classroom(stage)
    run("ip link add annex up type bridge")
    room.teacher.plug_into(None)
    for desk in room.desks[2:]:
        desk.plug_into("annex")
    room.each_adds()
    for half in (room.peers[:2], room.peers[2:]):
        are_together(half, 2, room.nodes - 2)
    expect(sum(desk.listens() for desk in room.desks[:2]) and sum(desk.listens() for desk in room.desks[2:]), "hosts")
    for desk in room.desks[2:]:
        desk.plug_into("town")
    healed = are_together(room.peers, 4, room.nodes)
    room.teacher.plug_into("town")
    return f"one room {healed} after the halves met, and {room.reunite()} after the host was back"


def firewall(stage: Stage) -> str:
    """Only the last of the heirs lets anyone in, so the better hosts must go to it."""
    room = Classroom(stage, guests=3)
    rules = "table inet wall { chain in { type filter hook input priority 0; tcp flags == syn drop; }; }"
    heirs = sorted(zip((peer.ask("status")["peer"] for peer in room.peers), room.desks))
    for _, desk in heirs[:-1]:
        subprocess.run([*desk.via, "nft", rules], check=True)
    return room.goes_on(room.window.kill, room.teacher.host)


def overnight(stage: Stage, has_multicast: bool) -> str:
    room = Classroom(stage, guests=2, has_multicast=has_multicast)
    old_address = room.teacher.address
    room.go_home()
    moved = [room.teacher, *room.desks] if has_multicast else [room.teacher]
    for number, computer in enumerate(moved, start=200 if has_multicast else 210):
        computer.take_address(number)
    room.teacher.host()
    room.peers = [desk.join(old_address) for desk in room.desks]
    return f"yesterday's link led into the room after {room.reunite()}"


def announced(stage: Stage) -> str:
    """Every address has changed overnight."""
    return overnight(stage, has_multicast=True)


def unannounced(stage: Stage) -> str:
    """The host's address has changed overnight, and the network passes no announcements."""
    return overnight(stage, has_multicast=False)


def cron(stage: Stage) -> str:
    """A script on the host's computer uses the guests' link, so the room is stored under an address that lapses."""
    room = Classroom(stage, guests=2, has_multicast=True)
    old_address = room.teacher.address
    room.go_home()
    script = room.teacher.join(old_address)
    script.add()
    room.nodes += 1
    script.process.terminate()
    script.process.wait()
    room.teacher.take_address(220)
    room.teacher.host(old_address)
    room.peers = [desk.join(old_address) for desk in room.desks]
    took = room.reunite()
    wait_until(lambda: f"{room.teacher.address}:4325" in room.desks[0].known_hosts()["founder"], "the founder hosts")
    return f"the founder hosted it again, and had its guests after {took}"


def addresses(stage: Stage) -> str:
    teacher, desk = Computer(stage), Computer(stage)
    for name, address in (("docker0", "172.17.0.1/16"), ("cable", "169.254.7.7/16"), ("lab", "10.9.0.1/24"),
                          ("wg0", "10.8.0.6/24"), ("uplink", "192.168.1.20/24")):
        teacher.ip(f"link add {name} up type veth peer name end-{name}")
        teacher.ip(f"link set end-{name} up")
        teacher.ip(f"address add {address} dev {name}")
    teacher.ip("route add default via 192.168.1.1")
    teacher.host()
    desk.join(teacher.address)
    wait_until(desk.known_hosts, "the host has named its addresses")
    named = [place.rpartition(":")[0] for place in desk.known_hosts()["founder"]]
    expect(named == ["192.168.1.20", teacher.address, "10.9.0.1", "10.8.0.6"], f"the addresses were {named}")
    return ", ".join(named)


def proxy(stage: Stage) -> str:
    """tinyproxy wants a password. One guest reaches the host directly, and one only through the proxy."""
    teacher, gate, near, far = (Computer(stage) for _ in range(4))
    teacher.host()
    far.ip(f"route add unreachable {teacher.address}")
    settings = Path(gate.home, "tinyproxy.conf")
    settings.write_text("Port 3128\nTimeout 600\nBasicAuth ada sesame\n")
    stage.start([*gate.via, "tinyproxy", "-d", "-c", settings], stdout=subprocess.DEVNULL)
    wait_until(gate.listens, "the proxy listens")

    stranger = far.join(teacher.address, f"http_proxy=http://{gate.address}:3128")
    wait_until(stranger.errors, "the guest says what is wrong")
    expect(f"proxy {gate.address}:3128 asks for a user name" in stranger.errors(), stranger.errors())
    stranger.crash()
    peers = [near.join(teacher.address, f"http_proxy=http://{gate.address}:3128"),
             far.join(teacher.address, f"http_proxy=http://ada:sesame@{gate.address}:3128")]
    return f"both were in after {are_together(peers, 3, 0)}"


TRIALS = {trial.__name__: trial for trial in (
    leave, kill, vanish, ipv6, split, firewall, announced, unannounced, cron, addresses, proxy, crowd,
)}

if __name__ == "__main__":
    enter_private_world()
    for trial_name in sys.argv[1:] or TRIALS:
        with Stage() as processes:
            print(f"ok: {trial_name}:", TRIALS[trial_name](processes), flush=True)
