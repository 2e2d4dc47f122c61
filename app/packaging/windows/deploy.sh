#!/usr/bin/env bash
# deploy.sh DEPENDENCIES FOLDER: puts beside the programs in FOLDER all that they load: Qt's plugins and
# translations, and each DLL that Windows does not bring itself.
set -euo pipefail

target=$1/target
folder=$2
triplet=x86_64-w64-mingw32
plugins=(platforms/qwindows imageformats/q{gif,jpeg,svg} iconengines/qsvgicon renderers/openglrenderer
    sqldrivers/qsqlite tls/qschannelbackend)
libraries=("$target/bin" "$(dirname "$("$triplet-g++-posix" -print-file-name=libstdc++-6.dll)")" "/usr/$triplet/lib")

# bring_imports FILE...
bring_imports() {
    local name from
    for name in $("$triplet-objdump" --private-headers "$@" | sed -n 's/^\s*DLL Name: //p' | sort -u); do
        for from in "${libraries[@]}"; do
            if [[ -f $from/$name && ! $folder/$name -nt $from/$name ]]; then
                "$triplet-strip" -o "$folder/$name" "$from/$name"
                bring_imports "$from/$name"
            fi
        done
    done
}

for plugin in "${plugins[@]}"; do
    mkdir -p "$folder/plugins/${plugin%/*}"
    "$triplet-strip" -o "$folder/plugins/$plugin.dll" "$target/plugins/$plugin.dll"
done
bring_imports "$folder"/*.exe "$folder"/plugins/*/*.dll

mkdir -p "$folder/translations"
for ours in "$(dirname "${BASH_SOURCE[0]}")"/../../../translations/*.ts; do
    language=$(basename "${ours##*_}" .ts)
    cp "/usr/share/qt6/translations/qtbase_$language.qm" "$folder/translations"
done

# Without this, Qt looks for its plugins where it was built.
printf '[Paths]\r\nPrefix=.\r\n' >"$folder/qt.conf"
