#!/usr/bin/env bash
# Makes the manual's pictures in the real editor, and fails if a step of the tutorial does not do what its text says.
# `./dev pictures` builds what this needs. Name `tutorial` or `readme` to make only those.
set -euo pipefail

here=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")")
# shellcheck source=app/demo/stage.sh
source "$here/../stage.sh"
# shellcheck source=app/demo/pictures/hands.sh
source "$here/hands.sh"
# shellcheck source=app/demo/pictures/tutorial.sh
source "$here/tutorial.sh"
# shellcheck source=app/demo/pictures/readme.sh
source "$here/readme.sh"

screenshot=$root/build/pictures-failed.png
(($#)) || set -- tutorial readme
for part; do
    [[ $part == tutorial || $part == readme ]] || fail "Name tutorial or readme, or nothing for both."
done

mkdir -p "$stage/pictures" "$root/build" "$root/docs/pictures"
start_display 2600x1000
start_network
start_accessibility
for part; do
    rm -rf "$stage"/{Ada,Ben,Dee,Eli,Watcher}
    make_home Ada dark 1
    "$part"
    mv "$stage"/pictures/* "$root/docs/pictures"
done
echo "The pictures are in $root/docs/pictures. Look at them before you commit them."
