#!/usr/bin/env bash
# Draws the pictures of the start screen's templates. It needs a display and ImageMagick.
# Usage: resources/templates/pictures.sh [EDITOR]
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
editor=${1:-$root/build/bin/diorama}
whole=$(mktemp --suffix .png)
trap 'rm -f "$whole"' EXIT

# picture ID SCENE PART: the part of the screenshot is kept, at twice the size of a card's picture.
picture() {
    "$editor" "$root/$2" --screenshot "$whole"
    convert "$whole" -gravity center -crop "$3" +repage -resize '480x280!' -strip -quality 88 "$here/$1.jpg"
}

picture island resources/example.diorama 1200x700+0-10
picture building examples/building.diorama 1060x618-10+20
picture valley examples/valley.diorama 960x560-10+20
picture dungeon examples/dungeon.diorama 1100x642-60+20
picture classroom examples/classroom.diorama 960x560+0+60
