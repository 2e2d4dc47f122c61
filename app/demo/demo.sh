#!/usr/bin/env bash
# Two editors, each on a "machine" of its own, edit one scene through a relay. They lose it, both work on, meet
# again with all their steps in one history, and undo together. Each stage is checked.
# `./dev demo` builds what this needs. An argument names the screenshot.
set -euo pipefail

# shellcheck source=app/demo/stage.sh
source "$(dirname "${BASH_SOURCE[0]}")/stage.sh"
screenshot=${1:-$root/build/demo.png}
has_display=${DISPLAY:+yes}
editors=()
# Nothing is announced or looked for on the network.
export DIORAMA_INTERFACES=none

# start_editor NAME SLOT THEME: it takes the left (0) or right (1) half of the screen.
start_editor() {
    local width height
    # So that the two differ in theme and colour.
    make_home "$1" "$3" $((1 + 3 * $2))
    cp "$root/resources/example.diorama" "$stage/$1/island.diorama"
    start "$1" at_home "$1" "$programs/diorama" "$stage/$1/island.diorama" --room "$link" --name "$1"
    editors+=($!)
    await "$1's window" find_window "$1" "$!" '^island.diorama in studio'
    read -r width height < <(xdotool getdisplaygeometry)
    xdotool windowsize "${windows[$1]}" $((width / 2 - 2)) $((height < 900 ? height - 25 : 860)) \
        windowmove "${windows[$1]}" $(($2 * width / 2 + 1)) 20
}

digest_of() {
    "$programs/diorama-cli" info "$stage/$1/island.diorama" --json | sed -n 's/.*"digest": *"\([^"]*\)".*/\1/p'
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
    local wanted
    echo '{"ask": "history"}' | at_home Checker "$programs/diorama-cli" peer "$link" --watch --name Checker >"$stage/history.log"
    for wanted in "$@"; do
        grep -F "$wanted" "$stage/history.log" || return 1
    done
}

[[ $has_display ]] || start_display 2200x760
make_home Checker dark 9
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
