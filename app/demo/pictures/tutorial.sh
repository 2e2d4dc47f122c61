# shellcheck shell=bash disable=SC2154
# The steps of docs/tutorial.md, a function for each of its sections. Change the two together.

meet() {
    make_home Ben dark 4
    make_home Watcher dark 9
    open_editor Ada 0 1280 860
    click "Empty Scene"
    click Invite
    sees "Host a Room"
    fill Room yard
    click "Show others what I select.*"
    click Host
    click "Copy Link"
    start_watcher "$(grep -rho 'ws://[^" ,]*' "$stage/Ada/diorama/editor" | sed -n 1p)"

    open_editor Ben 1300 1280 860
    click "yard.*"
    sees "[0-9]{3} [0-9]{3}"
    local code
    code=$(jq -r .name "$stage/controls")
    click "Show others what I select.*"
    picture joining
    as Ada
    sees "$code"
    click Admit
    await "Ben to come in" ask people '[gaze("Ada"), gaze("Ben")] | length == 2 and all'
}

build_the_yard() {
    as Ada
    rest
    point 0 0 0
    keys shift+b
    click_at 0 0 0
    point 2 0 2
    enter '10\t8\n3\n'
    expect "The yard is 10 by 8 m." 'the("Floor") | (.size | near([10, 0.2, 8])) and (.position | near([5, 0.1, 4]))'
    keys Escape f F2
    enter 'Yard\n'
    expect "It has a name." 'the("Yard")'

    rest
    point 4 0.3 8
    keys c
    click_at 4 0.3 8
    point 5.5 1.5 8
    enter '2\t2.4'
    picture gate
    enter '\n'
    expect "It has a gate." 'the("Door") | .cut and (.size[:2] | near([2, 2.4]))'
    keys Escape
}

add_the_lookout() {
    keys 7 b
    rest
    drag 3 0.2 3 7 0.2 0.2
    enter '2\n'
    expect "A platform stands at the far wall." 'the("Box").position | near([5, 1.2, 1.6])'
    keys Escape
    choose "Draw Stairs"
    drag 4 0.2 6.5 6 0.2 3
    enter '2\n'
    expect "Stairs lead up to it." 'the("Stairs") | (.position | near([5, 1.2, 4.75])) and .rotation == [0, 0, 0, 1]'
    keys Escape
    orbit 20 -28
    xdotool keydown shift
    click_at 3.5 2.2 1.5
    xdotool keyup shift
    click Material
    enter 'orange\n'
    expect "Both are orange." '[the("Box"), the("Stairs")] | all(.material)'
    picture lookout
}

# stroke X Y Z X Y Z
stroke() {
    local steps
    steps=$(ask history '.steps | length')
    drag "$@"
    await "the stroke to become a step" ask history ".steps | length > $steps"
}

make_the_land() {
    as Ben
    choose "Add Terrain"
    fill "Width and depth" 80
    keys shift+Tab
    enter '80\n'
    expect "The terrain is flat." 'the("Terrain") | .extent == [80, 80] and .relief == null'

    as Ben
    rest
    point 0 0 -20
    keys shift+n
    fill Radius '15\n'
    fill Strength '1\n'
    rest
    stroke -24 0 20 -24 0 -22
    stroke -24 0 -24 26 0 -22
    stroke -16 0 -24 4 0 -24
    stroke -12 0 -24 0 0 -24
    expect "It has hills." 'all_of("stroke") | length == 4'
    keys Escape

    choose "Add Cone"
    sees "Size X"
    fill "Position X" '-5\t0.5\t10\n'
    fill "Size X" '2\t5\t2\n'
    fill Colour '#2f6b45\n'
    expect "There is a tree." 'the("Cone") | .size == [2, 5, 2] and .color == "#2f6b45"'
    point -24 0 20
    keys shift+x
    rest
    stroke -24 0 24 -24 0 -20
    stroke -20 0 -24 28 0 -22
    expect "And now a wood." 'all_of("cone") | length > 50'
    point 5 0 4
    zoom 3
    rest
    point -8 0 -12
    picture land
    keys Escape
}

make_lamps() {
    as Ada
    point 3 0 9
    keys b
    click_at 3 0 9
    enter '0.2\t0.2\n2\n'
    expect "A post stands by the gate." 'the("Box 2").size | near([0.2, 2, 0.2])'
    keys Escape ctrl+b
    sees "Make Prefab"
    enter 'Lamp\n'
    expect "It is a prefab." 'the("Lamp").kind == "instance"'
    as Ada
    point 3 1 9
    keys shift+d x 4 Return
    expect "It has a twin." 'the("Lamp 2").position[0] - the("Lamp").position[0] - 4 | fabs < 0.01'

    keys j
    choose "Add Sphere"
    sees Sphere
    fill "Position X" '0\t1.2\t0\n'
    fill "Scale X" '0.4\t0.4\t0.4\n'
    fill Glow '3\n'
    choose "Add Point Light"
    sees Intensity
    fill "Position X" '0\t1.2\t0\n'
    fill Colour '#ffb060\n'
    expect "Both have a bulb and a light." '(all_of("sphere") | map(.emission)) == [3, 3] and
        (all_of("pointLight") | length == 2 and all(.color == "#ffb060" and (.position | near([0, 1.2, 0]))))'
    picture prefab
    click Done
}

undo_together() {
    as Ben
    choose "Environment Sunset"
    expect "The sun sets." 'all_of("environment")[0].sunElevation == 15'
    choose "Environment Night"
    expect "It is night." 'all_of("environment")[0].sunElevation == 40'
    as Ada
    point 5 0 11
    keys Escape
    rest
    keys ctrl+z
    expect "Ada takes back Ben's night." 'all_of("environment")[0].sunElevation == 15'
    look_away
    picture undo
}

walk() {
    point 5 0 11
    keys ctrl+a
    click "Inherited: None"
    enter 'Mesh\n'
    expect "Everything collides." '[the("Yard"), the("Stairs"), the("Box"), the("Terrain")] | all(.collision == "mesh")'
    choose "Add Marker"
    sees Marker
    fill Name 'Start\n'
    fill "Position X" '5\t0\t15\n'
    fill "Rotation Y" '0\n'
    expect "The start faces the gate." 'the("Start") | .position == [5, 0, 15] and .rotation == [0, 0, 0, 1]'
    point 5 0 10
    keys k
    await "Ada to stand at the start" ask people 'gaze("Ada") | .walking and (eye | [.[0], .[2]] | near([5, 15]))'
    picture walking
    xdotool keydown w
    await "Ada to climb the platform" ask people 'gaze("Ada") | eye | .[1] > 3.8 and .[2] < 1'
    xdotool keyup w
    echo "Ada walks through the gate and up the stairs."

    as Ben
    click Yard
    keys f
    orbit 28 -17
    point 5 3 4
    keys Escape
    zoom -1
    look_away
    picture yard
    as Ada
    keys Escape
}

# save_as KEYS NAME
save_as() {
    as Ada
    keys "$1"
    fill "File name:" "$2\\n"
    await "$2" test -s "$stage/Ada/$2"
}

save_and_export() {
    local scene exported
    save_as ctrl+s yard.diorama
    save_as ctrl+shift+e yard.glb
    as Ada
    choose "Export for the Web"
    fill "File name:" 'yard.html\n'
    await "the web page" grep -q '</html>' "$stage/Ada/yard.html"

    "$programs/diorama-cli" check "$stage/Ada/yard.diorama" || fail "The level has problems."
    scene=$(at_home Watcher "$programs/diorama-cli" info "$stage/Ada/yard.diorama" --json)
    exported=$(at_home Watcher "$programs/diorama-cli" info "$stage/Ada/yard.glb" --json)
    ask status ".digest == $(jq .digest <<<"$scene")" >/dev/null || fail "The file is not the room's scene."
    jq -e --argjson scene "$scene" '.triangles == $scene.triangles and .lights == 2' <<<"$exported" >/dev/null ||
        fail "The export is not the whole level."
    echo "The file and the export hold the whole level."
}

tutorial() {
    meet
    build_the_yard
    add_the_lookout
    make_the_land
    make_lamps
    undo_together
    walk
    save_and_export
    close_editor Ben
    close_editor Ada
    kill "$watcher"
}
