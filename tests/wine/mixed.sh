#!/usr/bin/env bash
# mixed.sh BUILD [PART...]: tries what only Windows and Linux programs together can show. in-wine.sh runs it.
# The parts are `room`, `storms` and `uninstall`.
set -euo pipefail

build=$(readlink -f "$1")
screenshot=$build/windows-and-linux.png
# shellcheck source=app/demo/stage.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../app/demo/stage.sh"
export DIORAMA_INTERFACES=none
installed="$WINEPREFIX/drive_c/Programme für Ada/Diorama"

# registered KEY: what the user's registry has under Software\Classes\KEY.
registered() {
    wine reg query "HKCU\\Software\\Classes\\$1" /s 2>/dev/null
}

install() {
    # The installer takes the rest of its line as the folder, and so that must not be quoted.
    wine "$build"/packages/diorama-*-windows-setup.exe /S '/D=C:\Programme' für 'Ada\Diorama'
    [[ -s $installed/licences/qt6-base.txt ]] || fail "The licence notices are missing."
    registered .diorama | grep -q Diorama.Scene || fail "Scenes are not registered."
    local class
    for class in Diorama.Scene diorama ws wss; do
        registered "$class" | grep -qF 'diorama.exe" -- "%1"' || fail "$class does not start the editor."
    done
    echo "Installed, with scenes and links registered."
}

find_wine_window() {
    windows[$1]=$(xdotool search --all --onlyvisible --class diorama.exe --name '^island.diorama in studio')
}

# save NAME: a window marks its title once a step has reached it.
save() {
    await "the step to reach $1" title_matches "$1" '^island.diorama\*'
    press "$1" ctrl+s
    await "$1 to save" title_matches "$1" '^island.diorama '
}

# both_save WHAT [has|lacks NAME]...
both_save() {
    save Ada
    save Ben
    cmp "$stage"/{Ada,Ben}/island.diorama || fail "After \"$1\" the two files differ."
    echo "$1: both saved the same bytes."
    shift
    while (($#)); do
        [[ $(grep -q "\"name\": \"$2\"" "$stage/Ada/island.diorama" && echo has || echo lacks) == "$1" ]] ||
            fail "Expected a scene that $1 a $2."
        shift 2
    done
}

# Ada has Windows, and so has the relay. Ben has Linux.
room() {
    start_display 2200x760
    # Wine's services belong to the display that they were started on.
    wineserver --kill && wineserver --wait && wineserver --persistent
    start relay wine "$installed/diorama-relay.exe" --port 0
    await "the relay" grep 'ws://' "$stage/relay.log"
    local link name slot=0
    link=$(grep -om1 'ws://[0-9.:]*' "$stage/relay.log")/studio#a-secret-for-this-test
    for name in Ada Ben; do
        make_home "$name" dark $((1 + 3 * slot++))
        cp "$root/resources/example.diorama" "$stage/$name/island.diorama"
    done
    start Ada env XDG_{DATA_HOME,CONFIG_HOME,RUNTIME_DIR}="Z:$stage/Ada" \
        wine "$installed/diorama.exe" "Z:$stage/Ada/island.diorama" --room "$link" --name Ada
    await "Ada's window" find_wine_window Ada
    start Ben at_home Ben "$programs/diorama" "$stage/Ben/island.diorama" --room "$link" --name Ben
    await "Ben's window" find_window Ben "$!" '^island.diorama in studio'
    xdotool windowsize "${windows[Ada]}" 1098 735 windowmove "${windows[Ada]}" 1 20
    xdotool windowsize "${windows[Ben]}" 1098 735 windowmove "${windows[Ben]}" 1101 20

    run_command Ada "add torus"
    both_save "Ada adds a torus" has Torus
    press Ada r y 3 7 Return
    both_save "Ada turns it"
    run_command Ben "add cone"
    both_save "Ben adds a cone" has Torus has Cone
    press Ada ctrl+z
    both_save "Ada undoes Ben's step" has Torus lacks Cone
    press Ben ctrl+y
    both_save "Ben redoes it" has Torus has Cone
    import -window root "$screenshot"
    draws_alike
}

# The picture of one scene, drawn by each editor.
draws_alike() {
    local error
    wine "$installed/diorama.exe" "Z:$stage/Ada/island.diorama" --screenshot "Z:$stage/windows.png"
    (at_home Ben "$programs/diorama" "$stage/Ben/island.diorama" --screenshot "$stage/linux.png")
    error=$(convert "$stage"/{windows,linux}.png -metric RMSE -compare -format '%[distortion]' info:)
    awk -v error="$error" 'BEGIN { exit !(error < 0.01) }' || fail "The two pictures differ by $error."
    echo "The two editors' pictures differ by $error of full scale. The screenshot is $screenshot"
}

storms() {
    export DIORAMA_DIGESTS=1 DIORAMA_SEEDS=${DIORAMA_SEEDS:-1-100}
    "$programs/tests_sim" '[storm]' --order lex | grep '^seed' >"$stage/linux.digests"
    wine "$build/windows/bin/tests_sim.exe" '[storm]' --order lex | grep '^seed' >"$stage/windows.digests"
    diff <(sort "$stage/linux.digests") <(sort "$stage/windows.digests") || fail "The storms end differently."
    echo "$(wc -l <"$stage/linux.digests") storms end with the same digests on both systems."
}

only_own_file_is_left() {
    [[ $(ls "$installed") == mine.diorama ]] && ! registered diorama && ! registered .diorama
}

uninstall() {
    wineserver --kill && wineserver --wait
    touch "$installed/mine.diorama"
    wine "$installed/uninstall.exe" /S
    await "the uninstaller to leave only the user's own file" only_own_file_is_left
    rm -r "$installed"
    echo "Uninstalled, and the user's own file was spared."
}

parts=("${@:2}")
((${#parts[@]})) || parts=(room storms uninstall)
install
for part in "${parts[@]}"; do
    case $part in
    room) room ;;
    storms) storms ;;
    uninstall) uninstall ;;
    *) fail "There is no part named $part." ;;
    esac
done
