#!/usr/bin/env python3
"""Watches a room, and exports its scene whenever that has changed. Stop it with Ctrl+C.

Usage: export_on_change.py ROOM OUT.glb
"""

import json
import signal
import subprocess
import sys
import tempfile

signal.signal(signal.SIGINT, lambda *_: sys.exit())
room, target = sys.argv[1:]
command = ["diorama-cli", "peer", room, "--watch", "--name", "Exporter"]
with (
    tempfile.TemporaryDirectory() as folder,
    subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as peer,
):
    assert peer.stdin and peer.stdout
    scene = f"{folder}/scene.diorama"
    has_changed = is_saving = False
    for event in map(json.loads, peer.stdout):
        if event["event"] in ("ready", "applied", "rejoined"):
            has_changed = True
        elif event["event"] == "save":
            is_saving = False
            if not event["ok"]:
                print(event["reason"], file=sys.stderr)
            elif subprocess.run(["diorama-cli", "convert", scene, target]).returncode == 0:
                print("Exported", target, flush=True)
        # One save at a time, so that a burst of Edits makes few exports.
        if has_changed and not is_saving:
            has_changed, is_saving = False, True
            print(json.dumps({"ask": "save", "path": scene}), file=peer.stdin, flush=True)
sys.exit(peer.returncode)
