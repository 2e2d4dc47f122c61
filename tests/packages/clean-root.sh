#!/usr/bin/env bash
# Installs the Debian packages from a folder in a new, minimal root, and uses them there as an ordinary user.
# A second argument names the Debian release that they were made on, if that is not this machine's.
set -euo pipefail
# shellcheck source=tests/packages/root.sh
source "$(dirname "${BASH_SOURCE[0]}")/root.sh"

packages=$(readlink -f "${1:?name the folder that holds the packages}")
make_root "${2:-$this_release}"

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

mkdir -p "$root/packages"
cp "$packages"/*.deb "$root/packages"
chmod -R a+rX "$root/packages"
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
install_there ./packages/diorama_*.deb desktop-file-utils libglib2.0-bin "${desktop_packages[@]}"
as_user editor
cp "$root/home/ada/demo.png" "$packages"

inside -- dpkg --purge diorama diorama-headless >>"$root/install.log"
if find "$root/usr" -iname '*diorama*' | grep .; then
    echo "Those were left behind." >&2
    exit 1
fi
remove_root
echo "The packages work. The screenshot is $packages/demo.png"
