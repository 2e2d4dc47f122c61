# shellcheck shell=bash disable=SC2154,SC2016,SC2034
# Works an editor as a person would. Controls are found by their names and spots by their places in the scene, so no
# step depends on the layout. Most functions act for whoever was last named to `as`.

declare -A pids

# A network with one address and no way out, on which the editors can find each other's rooms.
start_network() {
    start network unshare --map-current-user --keep-caps --net sh -ec '
        PATH=$PATH:/sbin
        ip link add eth0 type veth peer name wall
        ip address add 192.168.1.20/24 dev eth0
        for link in lo wall eth0; do ip link set "$link" up; done
        echo ready
        exec sleep infinity'
    on_network=(nsenter --target "$!" --user --net --preserve-credentials)
    await "a network namespace" grep ready "$stage/network.log"
    export DIORAMA_INTERFACES=eth0
}

# The buses over which Qt describes its windows to screen readers.
start_accessibility() {
    export DBUS_SESSION_BUS_ADDRESS=unix:path=$stage/bus QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1
    unset AT_SPI_BUS_ADDRESS
    start bus env XDG_RUNTIME_DIR="$stage" GSETTINGS_BACKEND=memory \
        dbus-daemon --session --nofork --address "$DBUS_SESSION_BUS_ADDRESS"
    await "the accessibility bus" "$here/controls.py" $$ .
}

# open_editor NAME LEFT WIDTH HEIGHT [ARGUMENT...]
open_editor() {
    start "$1" at_home "$1" env --chdir "$stage/$1" HOME="$stage/$1" "${on_network[@]}" \
        "$programs/diorama" --name "$1" "${@:5}"
    pids[$1]=$!
    await "$1's window" find_window "$1" "$!" 'Diorama$'
    xdotool windowsize "${windows[$1]}" "$3" "$4" windowmove "${windows[$1]}" "$2" 0
    as "$1"
}

close_editor() {
    kill "${pids[$1]}"
    wait "${pids[$1]}"
}

# --- Controls, each named by a regular expression

# controls NAME JQ: puts the list of those in sight through jq. The last is in the topmost window.
controls() {
    "$here/controls.py" "${pids[$person]}" "$1" >"$stage/controls" && jq -sre -L "$here" "$2" "$stage/controls" >"$stage/found"
}

sees() {
    await "$person to see '$1'" controls "$1" any
}

# Clicks it, or else turns the wheel over the panel that hides it, and fails.
try_to_click() {
    local x y button
    controls "$1" 'include "screen"; way_to_click' || return
    read -r x y button <"$stage/found"
    xdotool mousemove "$x" "$y" click --repeat $((button == 1 ? 1 : 3)) "$button"
    ((button == 1)) || { rest && false; }
}

click() {
    await "$person to see '$1'" try_to_click "$1"
}

# --- Keys

as() {
    person=$1
    await "$1's window to take the keyboard" has_focus "$1"
}

keys() {
    xdotool key --delay 60 "$@"
}

# enter TEXT: \t is Tab and \n is Enter.
enter() {
    xdotool type --delay 40 -- "$(printf '%b' "${1//\\n/\\r}")"
}

# choose COMMAND: the reader finds it in a menu, and this in the command palette.
choose() {
    run_command "$person" "$1"
}

# fill FIELD TEXT
fill() {
    click "$1"
    keys ctrl+a
    enter "$2"
}

# --- The room, as a watcher sees it

start_watcher() {
    rm -f "$stage/questions"
    mkfifo "$stage/questions"
    exec 4<>"$stage/questions"
    start watcher at_home Watcher "${on_network[@]}" \
        sh -c 'exec "$@" <&4' sh "$programs/diorama-cli" peer "$1" --watch --name Watcher
    watcher=$!
    await "the watcher to enter" grep '"event":"ready"' "$stage/watcher.log"
}

# ask QUESTION JQ-ARGUMENT...: puts the answer through jq, which can use the functions of scene.jq.
ask() {
    local id=$EPOCHREALTIME
    echo "{\"ask\": \"$1\", \"id\": \"$id\"}" >&4
    await "the watcher to answer" grep -F "\"$id\"" "$stage/watcher.log"
    grep -F "\"$id\"" "$stage/watcher.log" | jq -re -L "$here" "include \"scene\"; $2" "${@:3}"
}

# expect WHAT CONDITION: waits until the scene is so.
expect() {
    await "this: $1" ask scene "$2"
    echo "$1"
}

# --- The viewport

# Prints the place of each part of the person's window that has an X window of its own, the largest first. Those are
# the viewport and, while it shows, a notice.
layers() {
    local layer
    for layer in $(xwininfo -children -id "${windows[$person]}" | awk '/^ +0x/ { print $1 }'); do
        place_of "$layer"
    done | jq -sc 'sort_by(-.width * .height)'
}

# place_of WINDOW: prints nothing if it is hidden.
place_of() {
    xwininfo -id "$1" | awk '/Absolute|Width|Height/ { at[n++] = $NF } /IsViewable/ {
        printf "{\"x\": %d, \"y\": %d, \"width\": %d, \"height\": %d}\n", at[0], at[1], at[2], at[3] }'
}

has_no_notice() {
    layers | jq -e 'length <= 1'
}

# pixel_of X Y Z: prints where on the screen the person sees that spot of the scene.
pixel_of() {
    ask people "gaze(\"$person\") | pixel([$1, $2, $3]; $(layers)[0]) | join(\" \")" || fail "$person cannot see $*."
}

# point X Y Z: after the view has moved, `rest` first.
point() {
    local pixel
    pixel=$(pixel_of "$@")
    xdotool mousemove "${pixel% *}" "${pixel#* }"
}

click_at() {
    point "$@"
    xdotool click 1
}

# drag X Y Z X Y Z: in one go, since a brush goes on working while it is held.
drag() {
    local end
    point "${@:1:3}"
    end=$(pixel_of "${@:4}")
    xdotool mousedown 1 mousemove_relative 0 1 mousemove "${end% *}" "${end#* }" mouseup 1
}

# orbit HEADING PITCH: drags with the middle button until the view has those angles.
orbit() {
    local middle way degrees_per_pixel=0.35
    rest
    middle=$(layers | jq -r '.[0] | "\(.x + .width / 2 | floor) \(.y + .height / 2 | floor)"')
    way=$(ask people "gaze(\"$person\") | angles | plus([-($1), -($2)]) | map(. / $degrees_per_pixel | round) | join(\" \")")
    # shellcheck disable=SC2086
    xdotool mousemove $middle mousedown 2 mousemove_relative -- $way mouseup 2
    await "$person's view to turn" ask people "gaze(\"$person\") | angles | plus([-($1), -($2)]) | all(fabs < 3)"
}

# zoom NOTCHES: towards the pointer, or away from it if that is negative.
zoom() {
    xdotool click --repeat "${1#-}" --delay 30 $(($1 < 0 ? 5 : 4))
}

# --- Pictures

# Takes the pointer off the windows, so that nothing is highlighted.
look_away() {
    xdotool mousemove 0 990
}

# is_resting PID: whether it has all but stopped working, and does not just wait for a processor.
is_resting() {
    local before after
    before=$(awk '{ print $14 + $15 }' "/proc/$1/stat")
    sleep 0.3
    after=$(awk '{ print $14 + $15 }' "/proc/$1/stat")
    ((after - before <= 1)) && ! grep -q ') R ' "/proc/$1"/task/*/stat
}

rest() {
    await "$person's window to rest" is_resting "${pids[$person]}"
}

# picture NAME [QUALITY]: of the person's window, once the viewport has refined it.
picture() {
    rest
    await "a notice to go" has_no_notice
    rest
    import -window root -crop "$(place_of "${windows[$person]}" | jq -r '"\(.width)x\(.height)+\(.x)+\(.y)"')" +repage \
        -strip -quality "${2:-80}" -sampling-factor 1x1 "$stage/pictures/$1.jpg"
}
