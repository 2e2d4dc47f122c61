#!/usr/bin/env python3
"""Fails if a file includes a header from a folder that its own does not link, directly or through others.

The linker alone misses that whenever the program gets the other folder some other way.
"""

import re
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@cache
def usable_from(folder: str) -> frozenset[str]:
    text = (ROOT / folder / "CMakeLists.txt").read_text()
    arguments = " ".join(re.findall(r"diorama_(?:library|program)\(([^)]*)\)", text))
    linked = [f"{top}/{name}" for top, name in re.findall(r"\b(core|ui)_(\w+)", arguments)]
    return frozenset({folder}).union(*map(usable_from, linked))


def main() -> int:
    faults = []
    for top in ("core", "ui", "app"):
        for path in sorted([*(ROOT / top).rglob("*.h"), *(ROOT / top).rglob("*.cpp")]):
            file = path.relative_to(ROOT)
            folder = "/".join(file.parts[:2])
            for used in re.findall(r'^#include "(\w+/\w+)/', path.read_text(encoding="utf-8"), re.MULTILINE):
                if used not in usable_from(folder):
                    faults.append(f"{file} includes from {used}, which {folder}/CMakeLists.txt does not link.\n")
    sys.stderr.writelines(faults)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
