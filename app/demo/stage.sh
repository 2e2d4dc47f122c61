# shellcheck shell=bash
# What the demo and the manual's pictures share: a display, a "machine" for each person, and keys for their windows.
# A script that sources this sets `screenshot`, which shows the display if the script gives up.

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
# shellcheck disable=SC2034
programs=${DIORAMA_PROGRAMS:-$root/build/bin}
stage=$(mktemp -d)
children=()
declare -A windows

finish() {
    # The editors first, while their display is still there.
    for ((index = ${#children[@]} - 1; index >= 0; index--)); do
        kill "${children[index]}" 2>/dev/null || true
        wait "${children[index]}" 2>/dev/null || true
    done
    rm -rf "$stage"
}
trap finish EXIT

fail() {
    echo "$1" >&2
    # Only a display of our own, since the user's may show anything.
    [[ ! -s $stage/display ]] || import -window root "${screenshot:?}"
    exit 1
}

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
            tail -n 5 "$stage"/*.log | cut -c -300 >&2
            fail "Gave up waiting for $1."
        fi
        sleep 0.1
    done
}

# start_display WIDTHxHEIGHT
start_display() {
    start display Xvfb -displayfd 3 -screen 0 "$1x24" -nolisten tcp -noreset 3>"$stage/display"
    await "Xvfb" test -s "$stage/display"
    DISPLAY=:$(<"$stage/display")
    export DISPLAY
    start openbox env XDG_CACHE_HOME="$stage" openbox
    await "the window manager" xdotool get_num_desktops
}

# make_home NAME THEME ID: the id decides the person's colour.
make_home() {
    mkdir -m 700 "$stage/$1"
    mkdir -p "$stage/$1/diorama/people"
    printf 'theme=%s\n' "$2" >"$stage/$1/diorama/editor.conf"
    printf '%016x' "$3" >"$stage/$1/diorama/people/me"
}

# at_home NAME COMMAND...: it becomes that command, so call it through `start` or in a pipeline.
at_home() {
    local home=$stage/$1
    exec env XDG_RUNTIME_DIR="$home" XDG_DATA_HOME="$home" XDG_CONFIG_HOME="$home" XDG_CACHE_HOME="$home" \
        QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8 LANGUAGE=en "${@:2}"
}

# find_window NAME PID TITLE: a search fails whenever any window closes during it, so it is always awaited.
find_window() {
    windows[$1]=$(xdotool search --all --onlyvisible --pid "$2" --name "$3")
}

has_focus() {
    [[ $(xdotool windowactivate "${windows[$1]}" getwindowfocus) == "${windows[$1]}" ]]
}

# press NAME KEY...
press() {
    await "$1's window to take the keyboard" has_focus "$1"
    xdotool key --delay 60 "${@:2}"
}

# run_command NAME WORDS: through the command palette.
run_command() {
    press "$1" ctrl+k
    xdotool type --delay 40 "$2"
    xdotool key Return
}

title_matches() {
    xdotool getwindowname "${windows[$1]}" | grep "$2"
}
