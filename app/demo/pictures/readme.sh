# shellcheck shell=bash disable=SC2154
# The README's picture: Ada's window, in a room where three scripted members have turned the example into a bay.

# member NAME ID: does the lines of bay/NAME.jsonl, the last of which says what they are doing now, and stays.
member() {
    make_home "$1" dark "$2"
    # shellcheck disable=SC2016
    start "$1" at_home "$1" "${on_network[@]}" sh -c 'exec "$@" <"$0"' "$here/bay/$1.jsonl" \
        "$programs/diorama-cli" peer "$bay" --name "$1" --open "$root/resources/example.diorama" --stay
    await "$1 to work on the bay" grep '"event":"sent"' "$stage/$1.log"
    ! grep '"event":"rejected"' "$stage/$1.log" || fail "One of $1's lines was rejected."
}

readme() {
    local bay=ws://127.0.0.1:4400/bay
    start relay "${on_network[@]}" "$programs/diorama-relay" --port 4400
    await "the relay" grep ws:// "$stage/relay.log"
    member Ben 4
    member Dee 6
    member Eli 4
    open_editor Ada 0 1600 900 --room "$bay"
    click Prefabs
    click Lighthouse
    keys f
    click Buoy
    choose "Markers and Cuts"
    choose Grid
    choose "Look Through Camera"
    rest
    # Any move leaves the camera, and its frame goes.
    keys 5 5
    look_away
    picture bay 86
    close_editor Ada
}
