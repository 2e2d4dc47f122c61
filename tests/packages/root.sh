# shellcheck shell=bash
# Minimal Debian roots, for the scripts beside this one. Each root has an ordinary user, ada.
# After a failure the root is left for a look, and DIORAMA_ROOT=FOLDER goes on in it.

((EUID == 0)) || { echo "Making a clean root needs root. Put sudo before the command." >&2 && exit 2; }
project=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
this_release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2034
desktop_packages=(xvfb xauth xdotool openbox imagemagick)

# inside [--net] -- COMMAND...: its mounts and processes end with it. With --net it has only loopback.
inside() {
    local flags=()
    [[ $1 == -- ]] || { flags=("$1") && shift; }
    unshare "${flags[@]}" --mount --ipc --pid --fork --kill-child --root "$root" --mount-proc \
        env -i PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive "${@:2}"
}

install_there() {
    inside -- apt-get install -y -qq --no-install-recommends "$@" >>"$root/install.log" 2>&1
}

# as_user ARGS...: runs use.sh, with no network.
as_user() {
    inside --net -- sh -c "ip link set lo up && runuser -l ada -c '/project/tests/packages/use.sh $*'"
}

# make_root RELEASE: sets `root`. It comes from the mirror that this machine's apt uses.
make_root() {
    root=${DIORAMA_ROOT:-$(mktemp -d /var/tmp/diorama-root.XXXXXX)}
    chmod 755 "$root"
    if [[ ! -x $root/usr/bin/apt-get ]]; then
        echo "Making a minimal $1 in $root"
        local mirror
        # shellcheck disable=SC2016
        mirror=$(apt-get indextargets --format '$(REPO_URI)' "Release: $this_release" "Component: main" | sed -n 1p)
        unshare --mount debootstrap --variant=minbase --include=iproute2 "$1" "$root" \
            "${mirror:?apt has no source for $this_release}" >"$root/install.log"
    fi
    cp /etc/hosts "$root/etc"
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsynced"
    mkdir -p "$root/project"
    (cd "$project" && cp --parents app/demo/{demo,stage}.sh resources/example.diorama tests/packages/use.sh "$root/project")
    chmod -R a+rX "$root/project"
    [[ -d $root/home/ada ]] || inside -- useradd --create-home --shell /bin/bash ada
    inside -- apt-get update -qq
}

remove_root() {
    [[ -n ${DIORAMA_ROOT:-} ]] || rm -rf --one-file-system "$root"
}
