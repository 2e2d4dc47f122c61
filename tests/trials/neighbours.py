"""Machines in network namespaces that share one switch, which leads nowhere else. It needs root."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from hosts import run
from stage import PROGRAMS, ROOT, Command, Stage, wait_until

AVAHI = ROOT / "build/avahi/usr"


class Output:
    """A program whose lines can be read while it runs."""

    def __init__(self, stage: Stage, command: Command, environment: dict[str, str]) -> None:
        self._path = stage.folder() / "output"
        with self._path.open("w") as output:
            self.process = stage.start(command, env=environment, stdout=output, stderr=subprocess.STDOUT)

    def lines(self) -> list[str]:
        return self._path.read_text().split("\n")[:-1]

    def events(self, key: str) -> list[dict[str, Any]]:
        return [event for event in map(json.loads, self.lines()) if key in event]

    def last(self, key: str) -> Any:
        events = self.events(key)
        return events[-1][key] if events else None


class Neighbour:
    count = 0

    def __init__(self, stage: Stage, family: str = "IPv4") -> None:
        """`family` is IPv4, IPv6, or link-local for IPv6 with no router."""
        Neighbour.count += 1
        self.name = f"near{Neighbour.count}"
        self.via: Command = ["ip", "netns", "exec", self.name]
        self._stage = stage
        self._environment = {name: value for name, value in os.environ.items() if name != "DIORAMA_INTERFACES"}
        run(f"ip netns add {self.name}")
        stage.callback(run, f"ip netns delete {self.name}")
        run(f"ip link add name {self.name} up master town type veth peer name eth0 netns {self.name}")
        self.run("ip link set lo up")
        self.run("ip link set eth0 addrgenmode none up")
        number = Neighbour.count + 1
        self.address = {"IPv4": f"10.77.0.{number}", "IPv6": f"fd77::{number}", "link-local": f"fe80::{number}"}[family]
        if family == "IPv4":
            self.run(f"ip address add {self.address}/24 dev eth0")
        else:
            for address in {self.address, f"fe80::{number}"}:
                self.run(f"ip address add {address}/64 dev eth0 nodad")

    def run(self, command: str) -> None:
        run(f"ip netns exec {self.name} {command}")

    def start(self, *command: str | Path) -> Output:
        return Output(self._stage, [*self.via, *command], self._environment)

    def probe(self, *arguments: str) -> Output:
        return self.start(PROGRAMS / "nearby-probe", *arguments)

    def start_avahi(self) -> None:
        """With a bus, a /run and an account of its own, so that nothing need be installed."""
        folder = self._stage.folder()
        bus = f"unix:path={folder}/bus"
        self._environment["DBUS_SYSTEM_BUS_ADDRESS"] = bus
        self.start("dbus-daemon", "--session", f"--address={bus}")
        wait_until((folder / "bus").exists, "the bus is up")
        (folder / "conf").write_text(f"[server]\nhost-name={self.name}\nallow-interfaces=eth0\n"
                                     "[wide-area]\nenable-wide-area=no\n")
        (folder / "passwd").write_text("root:x:0:0::/:/bin/false\navahi:x:0:0::/:/bin/false\n")
        (folder / "group").write_text("root:x:0:\navahi:x:0:\n")
        daemon = self.start("sh", "-c", f"mount -t tmpfs tmpfs /run && mount --bind {folder}/passwd /etc/passwd && "
                            f"mount --bind {folder}/group /etc/group && "
                            f"exec {AVAHI}/sbin/avahi-daemon --no-drop-root --no-chroot --no-rlimits -f {folder}/conf")
        wait_until(lambda: any("startup complete" in line for line in daemon.lines()), "Avahi has started")

    def avahi(self, tool: str, *arguments: str) -> Output:
        return self.start("stdbuf", "-oL", AVAHI / "bin" / f"avahi-{tool}", *arguments)
