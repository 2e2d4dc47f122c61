#!/usr/bin/env bash
# Puts each fault of this folder, or the named ones, into a copy of the sources, and expects the oracle to
# catch it.
set -euo pipefail

faults=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=$(readlink -f "$faults/../../..")
copy=$root/build/faults

storms() {
    ninja -C "$copy/build" tests_sim >"$copy/build.log" || { cat "$copy/build.log" && exit 2; }
    "$copy/build/bin/tests_sim" --abort '[oracle]' >"$copy/storms.log" 2>&1
}

rm -rf "$copy"
mkdir -p "$copy"
git -C "$root" ls-files -z --cached --others --exclude-standard | tar -C "$root" --null -T - -c | tar -C "$copy" -x
cmake -S "$copy" -B "$copy/build" --preset release --log-level=WARNING -DDIORAMA_EDITOR=OFF -DDIORAMA_TESTS=ON >/dev/null
storms || { cat "$copy/storms.log" && echo "The storms fail with no fault put in." && exit 1; }

(($#)) || set -- "$faults"/*.patch
status=0
for fault in "$@"; do
    name=$(basename "$fault" .patch)
    patch --quiet --fuzz 0 -d "$copy" -p1 <"$faults/$name.patch"
    if storms; then
        echo "$name: NOT CAUGHT"
        status=1
    else
        seed=$(grep -o -m 1 'simulate [0-9]*' "$copy/storms.log")
        echo "$name: caught by seed ${seed#simulate }: $(grep -A 1 'with expansion' "$copy/storms.log" | tail -n 1)"
    fi
    patch --quiet --fuzz 0 -d "$copy" -p1 --reverse <"$faults/$name.patch"
done
exit "$status"
