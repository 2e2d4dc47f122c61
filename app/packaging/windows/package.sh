#!/usr/bin/env bash
# package.sh DEPENDENCIES BUILD OUT: makes the installer and the portable zip in OUT, from the programs in BUILD.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=$(readlink -f "$here/../../..")
dependencies=$1
build=$(readlink -f "$2")
out=$(readlink -m "$3")
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:.*=//p' "$build/CMakeCache.txt")
folder=$build/staged/Diorama

# The notices of what dependencies.sh built, and of what comes ready from this machine's packages.
write_licences() {
    mkdir -p "$folder/licences"
    cp "$dependencies"/target/licences/*.txt "$folder/licences"
    local package ready=(gcc-mingw-w64-base mingw-w64-common libjs-three qt6-translations-l10n nsis-common)
    for package in "${ready[@]}"; do
        cp "/usr/share/doc/$package/copyright" "$folder/licences/$package.txt"
    done
    # The notices refer to these by their place on a Debian system.
    cp -rL /usr/share/common-licenses "$folder/licences"
    {
        echo "Diorama uses the libraries below. Each has its notice in this folder, and the full texts that the"
        echo "notices name are in common-licenses. Qt is used under the LGPL 3: its DLLs may be replaced with your own."
        echo "The source of each is Debian's source package of this name and version:"
        echo
        cat "$dependencies"/target/licences/*.version
        dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "${ready[@]}"
    } >"$folder/licences/README.txt"
}

# The uninstaller removes these by name, so that it spares whatever else the user keeps in that folder.
write_removals() {
    (
        cd "$folder"
        # shellcheck disable=SC2016 # NSIS fills this in.
        find . -mindepth 1 -depth \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \)
    ) | tr / \\\\ >"$build/staged/removals.nsh"
}

rm -rf "$build/staged"
mkdir -p "$folder" "$out"
for program in diorama diorama-cli diorama-relay; do
    x86_64-w64-mingw32-strip -o "$folder/$program.exe" "$build/bin/$program.exe"
done
"$here/deploy.sh" "$dependencies" "$folder"
cp -r "$root"/{README.md,docs,examples} "$folder"
rm -rf "$folder/examples/__pycache__"
write_licences
write_removals

name=$out/diorama-$version-windows
rm -f "$name.zip"
(cd "$build/staged" && zip --quiet --recurse-paths "$name.zip" Diorama)
makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$version" "-DSTAGED=$build/staged" "-DOUT=$name-setup.exe" \
    "-DICON=$root/resources/windows/diorama.ico" "$here/installer.nsi"
printf '%s\n' "$name.zip" "$name-setup.exe"
