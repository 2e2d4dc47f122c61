"""Real processes for the trials, all ended when the script ends."""

import contextlib
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ.get("DIORAMA_PROGRAMS", ROOT / "build/bin")).resolve()

Command = Sequence[str | Path]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def expect(is_true: object, what: str) -> None:
    if not is_true:
        raise SystemExit(f"FAILED: {what}")


def wait_until(is_done: Callable[[], object], what: str) -> float:
    """Returns the seconds that it took."""
    start = time.monotonic()
    while not is_done():
        expect(time.monotonic() < start + 120, f"gave up waiting until {what}")
        time.sleep(0.05)
    return time.monotonic() - start


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def processor_seconds(process: subprocess.Popen) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(process: subprocess.Popen, measure: str = "VmHWM") -> float:
    """At its peak, by default."""
    return int(Path(f"/proc/{process.pid}/status").read_text().split(f"{measure}:")[1].split()[0]) / 1024


def machine(home: Path) -> dict[str, str]:
    """The environment of a program that keeps its sockets, journals and settings in that folder.

    It announces no room and looks for none.
    """
    names = ("RUNTIME_DIR", "DATA_HOME", "CONFIG_HOME", "CACHE_HOME")
    return os.environ | {f"XDG_{name}": str(home) for name in names} | {"DIORAMA_INTERFACES": "none"}


class Stage(contextlib.ExitStack):
    def folder(self) -> Path:
        return Path(self.enter_context(tempfile.TemporaryDirectory(prefix="dio")))

    def start(self, command: Command, **options: Any) -> subprocess.Popen:
        process = subprocess.Popen(command, **options)
        self.callback(process.wait)
        self.callback(process.kill)
        return process

    def serve(self, command: Command, port: int, **options: Any) -> subprocess.Popen:
        process = self.start(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
        wait_until(lambda: is_listening(port), f"{command[0]} listens")
        return process

    def relay(self, port: int, *flags: str | Path) -> subprocess.Popen:
        return self.serve([PROGRAMS / "diorama-relay", "--port", str(port), *flags], port)

    def room_on_each_channel(self) -> dict[str, str]:
        port = free_port()
        self.relay(port)
        return {"local": "studio", "relay": f"ws://127.0.0.1:{port}/studio"}
