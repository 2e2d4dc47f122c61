#!/usr/bin/env bash
# in-wine.sh PREFIX COMMAND...: runs it with that folder as Wine's Windows, and ends Wine afterwards.
set -euo pipefail

export WINEPREFIX=$1 WINEDEBUG=-all LC_ALL=C.UTF-8
# Wine would offer to download Mono and Gecko, and would add our file types to the user's own desktop.
export WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe="
unset QT_QPA_PLATFORM

mkdir -p "$WINEPREFIX"
# Otherwise the first program starts Wine's services, and they hold its output open after it has ended.
wineserver --persistent
trap 'wineserver --kill' EXIT
wine wineboot --init >/dev/null 2>&1
wine winecfg -v win10
"${@:2}"
