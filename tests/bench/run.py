#!/usr/bin/env python3
"""Runs the benchmarks that docs/performance.md reports. Leave the machine alone meanwhile."""

import argparse
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "trials"))

import classroom
import compare
import peer
import rooms
import windows
from stage import Stage

BENCHMARKS = {
    "members": rooms.members,
    "far": rooms.far,
    "audience": rooms.audience,
    "class": classroom.classroom,
    "drags": rooms.drags,
    "endurance": rooms.endurance,
    "idle": windows.idle,
    "drawing": windows.drawing,
    "lamps": windows.lamps,
    "markers": windows.markers,
    "prefabs": windows.prefabs,
    "problems": windows.problems,
    "window": windows.window,
    "million": windows.million,
    "library": windows.library,
    "solids": windows.solids,
    "land": windows.land,
}
WITH_MODELS = {"town": windows.town, "walking": windows.walking, "indexing": windows.indexing}


def main() -> None:
    names = ["rivals", *BENCHMARKS, *WITH_MODELS]
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(names)}; all by default")
    parser.add_argument("--models", type=Path, help=f"a folder of GLB files, for {', '.join(WITH_MODELS)}")
    parser.add_argument(
        "--trial", action="append", choices=compare.TRIALS, metavar="TRIAL",
        help=f"for rivals, which sets Diorama beside Yjs and Loro: one of {', '.join(compare.TRIALS)}; "
        "may be repeated; all by default",
    )
    parser.add_argument("--own", action="store_true", help="give every room of scripted peers an owner")
    arguments = parser.parse_args()
    if arguments.own:
        peer.USUAL_FLAGS.append("--own")
    if unknown := set(arguments.names) - set(names):
        parser.error(f"there is no benchmark called {unknown.pop()}")
    for name in arguments.names or names:
        print(f"\n# {name}", flush=True)
        with Stage() as stage:
            if name == "rivals":
                compare.rivals(arguments.trial or list(compare.TRIALS))
            elif name in BENCHMARKS:
                BENCHMARKS[name](stage)
            elif arguments.models:
                WITH_MODELS[name](stage, arguments.models.resolve())
            else:
                print("It needs --models.")


if __name__ == "__main__":
    main()
