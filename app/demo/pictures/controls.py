#!/usr/bin/python3
"""Finds controls in a program's windows as a screen reader does, so that a script can click them by name.

Usage: controls.py PID PATTERN. It prints a JSON object for each shown control whose whole name matches.
"""

import json
import re
import sys
from collections.abc import Iterator
from typing import Any

import dbus  # type: ignore

ACCESSIBLE = "org.a11y.atspi.Accessible"
# Bits of a control's state.
ENABLED = 1 << 8
SHOWING = 1 << 25


def controls_under(bus: Any, program: str, parents: list[str], pattern: str) -> Iterator[dict[str, Any]]:
    def call(path: str, interface: str, method: str, signature: str = "", *arguments: Any) -> Any:
        return bus.call_blocking(program, path, interface, method, signature, arguments)

    def box_of(path: str) -> dict[str, int]:
        return dict(zip(("x", "y", "width", "height"), call(path, "org.a11y.atspi.Component", "GetExtents", "u", 0)))

    for _, path in call(parents[-1], ACCESSIBLE, "GetChildren"):
        state = call(path, ACCESSIBLE, "GetState")[0]
        if not state & SHOWING:
            continue
        name = call(path, "org.freedesktop.DBus.Properties", "Get", "ss", ACCESSIBLE, "Name")
        # Qt moves a panel that is behind another's tab off the screen.
        if state & ENABLED and re.fullmatch(pattern, name) and (box := box_of(path))["x"] >= 0:
            role = call(path, ACCESSIBLE, "GetRoleName")
            yield {"name": name, "role": role, **box, "parents": [box_of(parent) for parent in parents[1:]]}
        yield from controls_under(bus, program, [*parents, path], pattern)


def main() -> None:
    address = dbus.SessionBus().call_blocking("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", "", [])
    bus = dbus.bus.BusConnection(address)
    daemon = dbus.Interface(bus.get_object("org.freedesktop.DBus", "/org/freedesktop/DBus"), "org.freedesktop.DBus")
    for program in bus.list_names():
        if program.startswith(":") and daemon.GetConnectionUnixProcessID(program) == int(sys.argv[1]):
            for control in controls_under(bus, program, ["/org/a11y/atspi/accessible/root"], sys.argv[2]):
                print(json.dumps(control))


if __name__ == "__main__":
    main()
