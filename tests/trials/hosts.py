"""Test hosts in network namespaces, on a bridge that leads nowhere else. It needs root."""

import os
import subprocess
import sys
from pathlib import Path

from stage import Command, Stage, expect, wait_until

SERVER = "10.77.0.1"


def run(command: str) -> None:
    subprocess.run(command.split(), check=True)


def enter_private_world() -> None:
    """Starts the script again with mounts and a network of its own, which vanish when it ends."""
    expect(os.geteuid() == 0, "this trial needs root")
    if "DIORAMA_PRIVATE_WORLD" not in os.environ:
        # Members honour a proxy, which is out of their reach here.
        environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        command = ["unshare", "--mount", "--net", sys.executable, *sys.argv]
        os.execvpe("unshare", command, environment | {"DIORAMA_PRIVATE_WORLD": "1"})
    Path("/run/netns").mkdir(exist_ok=True)
    run("mount -t tmpfs tmpfs /run/netns")
    run("ip link set lo up")
    run("ip link add town up type bridge")
    run(f"ip address add {SERVER}/24 dev town")


class Host:
    """It reaches the server, and no other host."""

    count = 0

    def __init__(self, stage: Stage, shaping: str = ""):
        """`shaping` is wirefilter's flags, which hold for each direction."""
        Host.count += 1
        name = f"host{Host.count}"
        self.via: Command = ["ip", "netns", "exec", name]
        run(f"ip netns add {name}")
        run(f"ip link add name {name} up type veth peer name eth0 netns {name}")
        run(f"ip -n {name} address add 10.77.0.{Host.count + 1}/24 dev eth0")
        run(f"ip -n {name} link set eth0 up")
        self._port = self._shape(stage, name, shaping) if shaping else name
        self.plug_in()

    @staticmethod
    def _shape(stage: Stage, name: str, shaping: str) -> str:
        # wirefilter works in user space, so this needs no netem in the kernel.
        near, far, switch = f"{name}near", f"{name}far", stage.folder() / "switch"
        run(f"ip link add {name}bridge up type bridge")
        for tap in (near, far):
            run(f"ip tuntap add {tap} mode tap")
            run(f"ip link set {tap} up")
        for port in (name, near):
            run(f"ip link set {port} master {name}bridge")
        quiet = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        stage.start(["vde_switch", "--hub", "--tap", near, "--sock", switch], **quiet)
        wait_until((switch / "ctl").exists, "the switch is up")
        stage.start(["wirefilter", "-v", f"{switch}:tap://{far}", *shaping.split()], **quiet)
        return far

    def plug_in(self) -> None:
        run(f"ip link set {self._port} master town")
        run(f"bridge link set dev {self._port} isolated on")

    def cut_off(self) -> None:
        """Packets vanish, and neither end is told."""
        run(f"ip link set {self._port} nomaster")
