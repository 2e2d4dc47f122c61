#!/usr/bin/env bash
# Installs the Debian packages from a folder in a new, minimal root, and uses them there as an ordinary user.
# After a failure the root is left for a look.
set -euo pipefail

((EUID == 0)) || { echo "Making a clean root needs root: sudo ./dev test-packages" >&2 && exit 2; }
packages=$(readlink -f "${1:?name the folder that holds the packages}")
project=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016
mirror=$(apt-get indextargets --format '$(REPO_URI)' "Release: $release" "Component: main" | sed -n 1p)
root=$(mktemp -d /var/tmp/diorama-root.XXXXXX)
chmod 755 "$root"

# inside [--net] -- COMMAND...: its mounts and processes end with it. With --net it has only loopback.
inside() {
    local flags=()
    [[ $1 == -- ]] || { flags=("$1") && shift; }
    unshare "${flags[@]}" --mount --ipc --pid --fork --kill-child --root "$root" --mount-proc \
        env -i PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive "${@:2}"
}

install_there() {
    inside -- apt-get install -y -qq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@" \
        >>"$root/install.log" 2>&1
}

as_user() {
    inside --net -- sh -c "ip link set lo up && runuser -l ada -c '/project/tests/packages/use.sh $1'"
}

echo "Validating the packages' files"
for package in "$packages"/*.deb; do
    dpkg-deb --extract "$package" "$root/unpacked"
done
share=$root/unpacked/usr/share
desktop-file-validate "$share"/applications/*
appstreamcli validate --no-net "$share"/metainfo/*
if man --warnings --local-file "$share"/man/man1/* 2>&1 >/dev/null | grep .; then
    exit 1
fi
systemd-analyze security --offline=true --threshold=15 "$share"/../lib/systemd/system/* | tail -n 1
rm -r "$root/unpacked"

echo "Making a minimal $release in $root"
unshare --mount debootstrap --variant=minbase --include=iproute2 "$release" "$root" \
    "${mirror:?apt has no source for $release}" >"$root/install.log"
cp /etc/hosts "$root/etc"
mkdir "$root/project" "$root/packages"
cp "$packages"/*.deb "$root/packages"
(cd "$project" && cp --parents app/demo/{demo,stage}.sh resources/example.diorama tests/packages/use.sh "$root/project")
chmod -R a+rX "$root/project" "$root/packages"
inside -- useradd --create-home --shell /bin/bash ada
inside -- apt-get update -qq
cd "$root"

echo "Installing the relay and the CLI alone"
install_there ./packages/diorama-headless_*.deb
if inside -- dpkg-query --show | grep -E '^(libqt6gui|libqt6widgets|libqt63d|libx11|libgl1|libwayland)'; then
    echo "Those came with a package that must need no display." >&2
    exit 1
fi
systemd-analyze verify --root "$root" --man=no --recursive-errors=no diorama-relay.service
as_user headless

echo "Installing the editor, and a desktop to show it on"
install_there ./packages/diorama_*.deb desktop-file-utils libglib2.0-bin xvfb xauth xdotool openbox imagemagick
as_user editor
cp "$root/home/ada/demo.png" "$packages"

inside -- dpkg --purge diorama diorama-headless >>"$root/install.log"
if find "$root/usr" -iname '*diorama*' | grep .; then
    echo "Those were left behind." >&2
    exit 1
fi
rm -rf --one-file-system "$root"
echo "The packages work. The screenshot is $packages/demo.png"
