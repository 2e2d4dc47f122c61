#!/usr/bin/env bash
# What the scripts beside this one do with the programs in their roots, as an ordinary user.
set -euo pipefail
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
export LC_ALL=C.UTF-8 DIORAMA_INTERFACES=none

await() {
    local deadline=$((SECONDS + 90))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || { echo "Gave up waiting for: $*" >&2 && exit 1; }
        sleep 0.2
    done
}

start_relay() {
    diorama-relay >relay.log 2>&1 &
    await grep listening relay.log
}

on_display() {
    xvfb-run --server-args '-screen 0 1280x800x24 -noreset' "$0" "$@"
}

has_picture() {
    # The panels and a message in place of the viewport have only some hundreds of colours.
    import -window root window.png && (($(identify -format %k window.png) > 5000))
}

case $1 in
headless)
    cp /project/resources/example.diorama island.diorama
    start_relay
    printf '%s\n' '{"edit": "add", "kind": "box", "name": "Parcel"}' '{"ask": "save", "path": "later.diorama"}' |
        diorama-cli peer 'ws://127.0.0.1/studio#secret' --open island.diorama >/dev/null
    [[ $(diorama-cli diff island.diorama later.diorama || true) == 'Parcel: added (box)' ]]
    mkdir models
    diorama-cli convert later.diorama models/island.glb
    diorama-cli convert "$(dirname "$(command -v diorama-cli)")/../share/doc/diorama/examples/dungeon.diorama" dungeon.html
    grep -q WebGLRenderer dungeon.html
    diorama-cli library index models >/dev/null
    diorama-cli library find island | grep island.glb
    LANGUAGE=de diorama-cli info models/island.glb | grep Dreiecke
    ;;
editor)
    DIORAMA_PROGRAMS=/usr/bin /project/app/demo/demo.sh demo.png
    on_display desktop
    ;;
clone) on_display window diorama/dev run /project/resources/example.diorama ;;
portable)
    mkdir -p 'Meine Programme'
    tar -xf /project/portable.tar.gz -C 'Meine Programme' --strip-components 1
    PATH="$HOME/Meine Programme/bin:$PATH" "$0" headless
    ;;
portable-editor) LANGUAGE=de on_display window 'Meine Programme/diorama' island.diorama ;;
window)
    openbox 2>/dev/null &
    await xdotool get_num_desktops
    "${@:2}" &
    await xdotool search --onlyvisible --name 'Diorama$'
    await has_picture
    kill $!
    wait $!
    ;;
desktop)
    openbox 2>/dev/null &
    await xdotool get_num_desktops
    diorama models/island.glb --screenshot island.png
    start_relay

    echo "Opening an invitation as the desktop does"
    link='ws://127.0.0.1:4325/harbour#maple-otter'
    diorama-cli peer "$link" --open island.diorama --stay </dev/null >peer.log &
    await grep ready peer.log
    gio open "$link"
    await bash -c "xdotool getwindowfocus getwindowname | grep '^Join a Room'"
    xdotool key Return
    await grep '"members": *2' peer.log
    await xdotool search --onlyvisible --name '^harbour'

    echo "Opening a scene as the file manager does"
    cp island.diorama 'Straße #1.diorama'
    gio open 'Straße #1.diorama'
    await xdotool search --onlyvisible --name '#1.diorama'
    ;;
esac
