#!/usr/bin/env python3
"""Builds a spiral staircase in a live room, as one step that anyone there can undo.

Usage: staircase.py ROOM
"""

import json
import math
import random
import subprocess
import sys

STEPS, RISE, TURN = 16, 0.18, math.radians(22.5)

# Keys are the room's, so a random one keeps clear of everyone else's.
group = random.randrange(1, 2**52)
edits: list[dict[str, object]] = [
    {"edit": "add", "kind": "group", "key": group, "name": "Staircase"},
    {"edit": "add", "kind": "cylinder", "parent": group, "name": "Pole",
     "position": [0, STEPS * RISE / 2, 0], "scale": [0.2, STEPS * RISE, 0.2]},
]
for step in range(1, STEPS + 1):
    angle = step * TURN
    edits.append({
        "edit": "add", "kind": "box", "parent": group, "name": f"Step {step}", "color": "#b9824f",
        "position": [0.6 * math.cos(angle), step * RISE - 0.03, -0.6 * math.sin(angle)],
        "rotation": [0, math.sin(angle / 2), 0, math.cos(angle / 2)], "scale": [1.1, 0.06, 0.36],
    })

line = json.dumps({"edit": "batch", "edits": edits})
peer = subprocess.run(["diorama-cli", "peer", sys.argv[1], "--name", "Carpenter"],
                      input=line, stdout=subprocess.PIPE, text=True, check=True)
for event in map(json.loads, peer.stdout.splitlines()):
    if event["event"] == "rejected":
        sys.exit(event["reason"])
