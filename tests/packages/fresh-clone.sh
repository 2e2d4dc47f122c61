#!/usr/bin/env bash
# Follows the README in a new, minimal root of a Debian release: clones the last commit by a git URL, and runs
# `./dev run` and `./dev demo` as an ordinary user who has sudo. Then makes the packages there, and tries them.
set -euo pipefail
# shellcheck source=tests/packages/root.sh
source "$(dirname "${BASH_SOURCE[0]}")/root.sh"

release=${1:-trixie}
results=$project/build/$release
make_root "$release"
install_there git sudo
echo 'ada ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/ada"
rm -rf "$root/project/diorama.git"
git clone --quiet --bare --no-local --single-branch "$project" "$root/project/diorama.git"
inside -- chown -R ada /project/diorama.git
as_builder() {
    inside -- runuser -l ada -c "export DIORAMA_WERROR=ON LC_ALL=C.UTF-8; $1"
}

as_builder '[ -d diorama ] || git clone --quiet file:///project/diorama.git && git -C diorama pull --quiet'
echo "./dev run --version, which installs and builds"
as_builder 'cd diorama && ./dev run --version'
echo "./dev demo"
as_builder 'cd diorama && ./dev demo'
echo "./dev run"
as_user clone
echo "./dev package"
as_builder 'cd diorama && ./dev package'

mkdir -p "$results"
rm -f "$results"/*.deb
cp "$root"/home/ada/{window.png,diorama/build/{demo.png,packages/*.deb}} "$results"
remove_root
echo "The README's commands work on $release. The pictures and the packages are in $results"
DIORAMA_ROOT='' exec "$project/tests/packages/clean-root.sh" "$results" "$release"
