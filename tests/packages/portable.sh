#!/usr/bin/env bash
# Unpacks the portable download in minimal roots that have no Qt, and uses it there as an ordinary user.
# After the archive come the Debian releases to try, if not 12 and 13.
set -euo pipefail
# shellcheck source=tests/packages/root.sh
source "$(dirname "${BASH_SOURCE[0]}")/root.sh"

archive=$(readlink -f "${1:?name the archive}")
shift
(($#)) || set -- bookworm trixie
for release in "$@"; do
    make_root "$release"
    install -m 644 "$archive" "$root/project/portable.tar.gz"
    echo "The relay and the CLI, with nothing installed"
    as_user portable

    echo "The editor, with only a desktop, its fonts and a graphics driver"
    install_there "${desktop_packages[@]}" fonts-dejavu-core libgl1-mesa-dri libglx-mesa0
    if inside -- dpkg-query --show | grep -E '^(lib)?qt'; then
        echo "Those came with the desktop, which must have no Qt." >&2
        exit 1
    fi
    as_user portable-editor
    cp "$root/home/ada/window.png" "${archive%/*}/$release.png"
    remove_root
    echo "The download works on $release. The screenshot is ${archive%/*}/$release.png"
done
