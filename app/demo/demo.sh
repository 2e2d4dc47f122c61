#!/usr/bin/env bash
# Two editors, each on a "machine" of its own, edit one scene through a relay. They lose it, both work on, meet
# again with all their steps in one history, and undo together. Each stage is checked.
# `./dev demo` builds what this needs. An argument names the screenshot.
set -euo pipefail

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
programs=${DIORAMA_PROGRAMS:-$root/build/bin}
screenshot=${1:-$root/build/demo.png}
stage=$(mktemp -d)
has_display=${DISPLAY:+yes}
children=()
editors=()
declare -A windows
# Nothing is announced or looked for on the network.
export DIORAMA_INTERFACES=none

finish() {
    # The editors first, while their display is still there.
    for ((index = ${#children[@]} - 1; index >= 0; index--)); do
        kill "${children[index]}" 2>/dev/null || true
        wait "${children[index]}" 2>/dev/null || true
    done
    rm -rf "$stage"
}
trap finish EXIT

# start NAME COMMAND...: what it prints goes to $stage/NAME.log.
start() {
    "${@:2}" >"$stage/$1.log" 2>&1 &
    children+=($!)
}

# await WHAT COMMAND...
await() {
    local deadline=$((SECONDS + 90))
    until "${@:2}" >/dev/null 2>&1; do
        if ((SECONDS > deadline)); then
            echo "The demo gave up waiting for $1." >&2
            tail -n 5 "$stage"/*.log >&2
            [[ $has_display ]] || import -window root "$screenshot"
            exit 1
        fi
        sleep 0.1
    done
}

start_display() {
    start display Xvfb -displayfd 3 -screen 0 2200x760x24 -nolisten tcp -noreset 3>"$stage/display"
    await "Xvfb" test -s "$stage/display"
    DISPLAY=:$(<"$stage/display")
    export DISPLAY
    start openbox env XDG_CACHE_HOME="$stage" openbox
    await "the window manager" xdotool get_num_desktops
}

# find_window NAME PID: a search fails whenever any window closes during it, so it is always awaited.
find_window() {
    windows[$1]=$(xdotool search --all --onlyvisible --pid "$2" --name '^island.diorama in studio')
}

# start_editor NAME SLOT THEME: it takes the left (0) or right (1) half of the screen.
start_editor() {
    local home=$stage/$1 width height
    mkdir -m 700 "$home"
    mkdir -p "$home/diorama/people"
    # So that the two differ in theme and colour.
    printf 'theme=%s\n' "$3" >"$home/diorama/editor.conf"
    printf '%016x' $((1 + 3 * $2)) >"$home/diorama/people/me"
    cp "$root/resources/example.diorama" "$home/island.diorama"
    start "$1" env XDG_RUNTIME_DIR="$home" XDG_DATA_HOME="$home" XDG_CONFIG_HOME="$home" XDG_CACHE_HOME="$home" \
        QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8 LANGUAGE=en \
        "$programs/diorama" "$home/island.diorama" --room "$link" --name "$1"
    editors+=($!)
    await "$1's window" find_window "$1" "$!"
    read -r width height < <(xdotool getdisplaygeometry)
    xdotool windowsize "${windows[$1]}" $((width / 2 - 2)) $((height < 900 ? height - 25 : 860)) \
        windowmove "${windows[$1]}" $(($2 * width / 2 + 1)) 20
}

has_focus() {
    [[ $(xdotool windowactivate "${windows[$1]}" getwindowfocus) == "${windows[$1]}" ]]
}

press() {
    await "$1's window to take the keyboard" has_focus "$1"
    xdotool key --delay 60 "${@:2}"
}

run_command() {
    press "$1" ctrl+k
    xdotool type --delay 40 "$2"
    xdotool key Return
}

title_matches() {
    xdotool getwindowname "${windows[$1]}" | grep "$2"
}

digest_of() {
    "$programs/diorama-cli" info "$stage/$1/island.diorama" --json | sed -n 's/.*"digest": *"\([^"]*\)".*/\1/p'
}

fail() {
    echo "$1" >&2
    exit 1
}

# A window marks its title once a step has reached it. Each saves a file of its own.
save() {
    await "the step to reach $1" title_matches "$1" '^island.diorama\*'
    press "$1" ctrl+s
    await "$1 to save" title_matches "$1" '^island.diorama '
}

save_both() {
    save Ada
    save Ben
    printf '%-38s Ada %s   Ben %s\n' "$1" "$(digest_of Ada)" "$(digest_of Ben)"
}

# compare WHAT [DIGEST...]: both have the same scene, and it is one of these if any are given.
compare() {
    save_both "$1"
    cmp -s "$stage"/{Ada,Ben}/island.diorama || fail "Their scenes differ."
    (($# == 1)) || [[ " ${*:2} " == *" $(digest_of Ada) "* ]] || fail "That is not the scene that was expected."
}

# holds NAME OBJECT: whether the file that they saved has an object of that name.
holds() {
    grep -q "\"name\": \"$2\"" "$stage/$1/island.diorama"
}

# start_relay PORT
start_relay() {
    rm -f "$stage/relay.log"
    start relay "$programs/diorama-relay" --port "$1"
    relay=$!
    await "the relay" grep 'ws://' "$stage/relay.log"
}

# Asks the room for its history, as a watcher on a third "machine", and looks for each of these in it.
history_has() {
    local home=$stage/watcher wanted
    mkdir -p "$home"
    echo '{"ask": "history"}' | env XDG_RUNTIME_DIR="$home" XDG_DATA_HOME="$home" LC_ALL=C.UTF-8 LANGUAGE=en \
        "$programs/diorama-cli" peer "$link" --watch --name Checker >"$stage/history.log"
    for wanted in "$@"; do
        grep -F "$wanted" "$stage/history.log" || return 1
    done
}

[[ $has_display ]] || start_display
start_relay 0
address=$(grep -om1 'ws://[^ ]*' "$stage/relay.log")
link=$address/studio
echo "Ada and Ben enter $link. The digests of their scenes after each step:"
start_editor Ada 0 dark
start_editor Ben 1 light

press Ada shift+f
press Ben 0
run_command Ada "add sphere"
compare "Ada adds a sphere"
press Ada g y 5 Return
compare "Ada lifts it by five metres"
run_command Ben "environment sunset"
compare "Ben makes it sunset"
before_cone=$(digest_of Ada)
run_command Ben "add cone"
compare "Ben adds a cone"
press Ada ctrl+z
compare "Ada undoes that, for both" "$before_cone"

kill "$relay"
wait "$relay" || true
echo "The relay is gone, and both work on."
run_command Ada "add torus"
run_command Ben "add cylinder"
save_both "Ada adds a torus, and Ben a cylinder"
press Ada g y 7 Return
press Ben g x 4 Return
save_both "Each moves their own"
if ! holds Ada Torus || holds Ada Cylinder || ! holds Ben Cylinder || holds Ben Torus; then
    fail "Each should have their own new object, and not the other's."
fi
apart=("$(digest_of Ada)" "$(digest_of Ben)")

start_relay "${address##*:}"
echo "The relay is back."
compare "They meet again"
if ! holds Ada Torus || ! holds Ada Cylinder; then
    fail "Someone's work is missing from the scene."
fi
await "the history to hold both people's steps" history_has '"otherParent":"' \
    '"by":"Ada","label":"'{Add,Move}' '{Sphere,Torus}'"' '"by":"Ben","label":"'{Add,Move}' Cylinder"' \
    '"undoneBy":"Ada","by":"Ben","label":"Add Cone"'
echo "The history holds both people's steps under their names, and a merge that joins them."
together=$(digest_of Ada)
# The merge belongs to whoever came back second. The other would be asked before taking it back.
merger=Ada other=Ben
grep -q '"by":"Ada","label":"Merge' "$stage/history.log" || merger=Ben other=Ada
press "$merger" ctrl+z
compare "$merger undoes the merge, for both" "${apart[@]}"
press "$other" ctrl+y
compare "$other redoes it, for both" "$together"

if [[ $has_display ]]; then
    echo "Both saved the same bytes. Now edit in either window; close both, or press Ctrl+C here, to end."
    wait "${editors[@]}"
else
    # The picture is refined for a moment after the last change.
    sleep 3
    import -window root "$screenshot"
    echo "Both saved the same bytes. The screenshot is $screenshot"
fi
