"""Processes on loopback for the hosting test and benchmark, all ended when the script ends."""

import contextlib
import socket
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(is_done, what):
    deadline = time.monotonic() + 60
    while not is_done():
        if time.monotonic() > deadline:
            raise SystemExit(f"FAILED: gave up waiting until {what}")
        time.sleep(0.1)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Stage(contextlib.ExitStack):
    def start(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, **options))
        self.callback(process.kill)
        return process

    def serve(self, command, port, **options):
        process = self.start(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
        wait_until(lambda: is_listening(port), f"{command[0]} listens")
        return process
