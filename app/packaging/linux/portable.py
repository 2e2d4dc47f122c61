#!/usr/bin/env python3
"""Makes the portable download from a finished build on Debian: portable.py BUILD OUTPUT_FOLDER.

It runs on the release that it was made on, and on later ones. Libraries are looked for in three places, in order:

  lib         Qt, and the others whose exact version matters
  the system  since its graphics driver needs the system's own C++, X11 and Wayland libraries, and a program can
              hold only one of each; fonts and TLS also follow the system's settings and security updates so
  lib/spare   all those again, for a system that lacks some

The order is written into each file, so that programs which the editor starts inherit nothing.
"""

import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

PROGRAMS = ["diorama", "diorama-cli", "diorama-relay"]
PLUGINS = [
    "iconengines/libqsvgicon.so",
    "imageformats/libqgif.so",
    "imageformats/libqico.so",
    "imageformats/libqjpeg.so",
    "imageformats/libqsvg.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platforms/libqwayland-*.so",
    "platforms/libqxcb.so",
    "renderers/libopenglrenderer.so",
    "sqldrivers/libqsqlite.so",
    "tls/libqopensslbackend.so",
    "wayland-decoration-client/libbradient.so",
    "wayland-graphics-integration-client/libqt-plugin-wayland-egl.so",
    "wayland-shell-integration/libxdg-shell.so",
    "xcbglintegrations/*.so",
]
EXACT = re.compile(r"lib(Qt6|Bullet|LinearMath|draco|meshoptimizer|mimalloc|stb)")
GLIBC = "libc6"
# Their code is inside the programs.
COMPILED_IN = ["libexpected-dev", "libglm-dev", "libjs-three", "libstb-dev", "rapidjson-dev"]
SYSTEM_FOLDERS = [f"/usr/lib/{platform.machine()}-linux-gnu", "/usr/lib64", "/usr/lib"]
HERE = Path(__file__).resolve().parent


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def qt_folder(name: str) -> Path:
    return Path(output_of("/usr/lib/qt6/bin/qtpaths", "--query", f"QT_INSTALL_{name}"))


def matching(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern)) or sys.exit(f"There is no {folder / pattern}.")


def libraries_of(files: list[Path]) -> set[Path]:
    listing = output_of("ldd", *files)
    if missing := re.findall(r"(\S+) => not found", listing):
        sys.exit(f"These libraries are not installed: {' '.join(sorted(set(missing)))}")
    return {Path(path) for path in re.findall(r"=> (/\S+)", listing)}


def packages_of(files: set[Path]) -> dict[Path, str]:
    # By its end alone, as dpkg knows some files under /lib and others under /usr/lib.
    ends = {file: str(file.resolve()).removeprefix("/usr") for file in files}
    found = subprocess.run(["dpkg-query", "--search", *(f"*{end}" for end in ends.values())],
                           stdout=subprocess.PIPE, text=True).stdout
    owners = {line.split(": ")[-1].removeprefix("/usr"): line.split(":")[0] for line in found.splitlines()}
    return {file: owners.get(end) or sys.exit(f"{file} is in no Debian package, so its licence is not known.")
            for file, end in ends.items()}


def set_search_path(file: Path, top: Path) -> None:
    own = f"$ORIGIN/{os.path.relpath(top / 'lib', file.parent)}"
    output_of("patchelf", "--set-rpath", ":".join([own, *SYSTEM_FOLDERS, f"{own}/spare"]), file)


def add_notices(packages: set[str], folder: Path) -> None:
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    for package in packages:
        shutil.copyfile(f"/usr/share/doc/{package}/copyright", folder / f"{package}.txt")
    sources = output_of("dpkg-query", "--show", "--showformat", "${Package}: ${source:Package}=${source:Version}\n",
                        *sorted(packages))
    (folder / "README.txt").write_text((HERE / "licences.txt").read_text() + "\n" + sources + "\n")


def fill(top: Path, build: Path) -> None:
    output_of("cmake", "--install", build, "--prefix", top, "--strip")
    shutil.rmtree(top / "lib/systemd")
    programs = [top / "bin" / name for name in PROGRAMS]
    plugin_folder = qt_folder("PLUGINS")
    plugins = [file for pattern in PLUGINS for file in matching(plugin_folder, pattern)]
    languages = [file.stem.split("_", 1)[1] for file in matching(HERE.parents[2] / "translations", "*.ts")]
    words = [file for name in languages for file in matching(qt_folder("TRANSLATIONS"), f"qtbase_{name}.qm")]
    libraries = libraries_of(programs + plugins)
    # Qt loads this one only when it needs it.
    libraries |= libraries_of([ssl := Path(SYSTEM_FOLDERS[0]) / "libssl.so.3"]) | {ssl}
    packages = packages_of({*libraries, *plugins, *words})

    places = {file: Path("lib" if EXACT.match(file.name) else "lib/spare", file.name)
              for file in libraries if packages[file] != GLIBC}
    places |= {file: "lib/plugins" / file.relative_to(plugin_folder) for file in plugins}
    binaries = programs + [top / place for place in places.values()]
    places |= {file: Path("share/translations", file.name) for file in words}
    for file, place in places.items():
        (top / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, top / place)
    for file in binaries:
        set_search_path(file, top)
    for name in PROGRAMS:
        (top / name).symlink_to(f"bin/{name}")
    (top / "bin/qt.conf").write_text("[Paths]\nPrefix=..\nPlugins=lib/plugins\nTranslations=share/translations\n")
    shutil.copyfile(HERE / "README.txt", top / "README.txt")
    add_notices({packages[file] for file in places} | set(COMPILED_IN), top / "licences")


def for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = "root"
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit("Usage: portable.py BUILD OUTPUT_FOLDER")
    build, output = (Path(argument).resolve() for argument in sys.argv[1:])
    if missing := [name for name in PROGRAMS if not (build / "bin" / name).is_file()]:
        sys.exit(f"{build} is not a finished build: it lacks bin/{missing[0]}. ./dev build makes one.")
    version = output_of(build / "bin/diorama-cli", "--version").split()[-1]
    name = f"diorama-{version}-linux-{platform.machine()}"
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output) as stage:
        fill(Path(stage, name), build)
        with tarfile.open(output / f"{name}.tar.gz", "w:gz", compresslevel=6) as archive:
            archive.add(Path(stage, name), name, filter=for_anyone)
    print(output / f"{name}.tar.gz")


if __name__ == "__main__":
    main()
