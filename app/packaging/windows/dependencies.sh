#!/usr/bin/env bash
# dependencies.sh FOLDER: builds Qt and the other libraries for Windows, from Debian's source packages.
#
# The libraries go into FOLDER/target. A step that has finished is not run again until its function here is changed,
# so an interrupted run goes on where it stopped.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
mkdir -p "${1:?name a folder to build in}"/{sources,work,done}
cache=$(readlink -f "$1")
target=$cache/target
triplet=x86_64-w64-mingw32
export DIORAMA_WINDOWS_DEPENDENCIES=$cache

# The sources are Debian 13's on every machine, so all make the same program. Its Qt 6.8 can also be built several
# files to a unit, which is far quicker.
suite=trixie

# apt keeps these lists in our folder, so the machine's own sources stay as they are, and root is not needed.
apt_of_sources() {
    apt-get -qq -o "Dir::Etc::SourceList=$cache/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o "Dir::State::Lists=$cache/apt/lists" -o "Dir::Cache=$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    local mirror
    # shellcheck disable=SC2016 # apt fills this in.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    mkdir -p "$cache/apt/lists/partial"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
        "${mirror:?apt knows no Debian mirror; run apt-get update first} $suite main" >"$cache/apt/sources.list"
    apt_of_sources update
}

# unpack PACKAGE: into sources/PACKAGE, with Debian's patches. Its licences are noted for the installer.
unpack() {
    [[ ! -d $cache/sources/$1 ]] || return 0
    [[ -n ${is_listed:-} ]] || list_sources
    is_listed=yes
    rm -rf "$cache/work/download"
    mkdir -p "$cache/work/download" "$target/licences"
    (
        cd "$cache/work/download"
        apt_of_sources source --download-only "$1"
        dpkg-source --no-check --no-copy --extract ./*.dsc tree
        cp tree/debian/copyright "$target/licences/$1.txt"
        basename ./*.dsc .dsc | tr _ ' ' >"$target/licences/$1.version"
        mv tree "$cache/sources/$1"
    )
}

# cross SOURCE [OPTION...]: builds and installs a CMake project.
cross() {
    local work=$cache/work/${1%%/*}
    cmake -G Ninja -S "$cache/sources/$1" -B "$work" --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$target" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF "${@:2}"
    cmake --build "$work" --parallel "$(nproc)" --target install
    rm -rf "$work"
}

# describe NAME LINK_FLAGS [COMPILE_FLAGS]: for a library that brings no usable file for pkg-config.
describe() {
    mkdir -p "$target/lib/pkgconfig"
    printf '%s\n' "Name: $1" "Description: $1" "Version: 0" "Libs: -L$target/lib $2" \
        "Cflags: -I$target/include ${3:-}" >"$target/lib/pkgconfig/$1.pc"
}

# compile NAME FILE [FLAG...]: a static library of one C file.
compile() {
    mkdir -p "$target"/{lib,include}
    "$triplet-gcc-posix" -O2 "${@:3}" -c "$2" -o "$cache/work/$1.o"
    "$triplet-ar" rcs "$target/lib/lib$1.a" "$cache/work/$1.o"
}

# ---- Qt. It stays in DLLs that a user can replace, as the LGPL asks.

# Qt protects its stack, and Debian 12's MinGW links what that needs only when told.
qt_options=(-DCMAKE_{SHARED,MODULE}_LINKER_FLAGS=-fstack-protector -DQT_BUILD_TESTS=OFF -DQT_BUILD_EXAMPLES=OFF
    -DQT_GENERATE_SBOM=OFF -DQT_UNITY_BUILD=ON -DBUILD_WITH_PCH=OFF -DBUILD_SHARED_LIBS=ON)

# without FEATURE...: prints the options that leave those out of Qt.
without() {
    printf -- '-DFEATURE_%s=OFF\n' "$@"
}

# moc and its kin must be of the same version as the libraries, and must run here.
build_qt_tools() {
    unpack qt6-base
    local unused
    mapfile -t unused < <(without dbus network sql testlib concurrent printsupport icu glib zstd xcb egl eglfs \
        vulkan fontconfig pkg_config androiddeployqt)
    # Qt can be used from the folder that it was built in, if that is also its prefix.
    cmake -G Ninja -S "$cache/sources/qt6-base" -B "$cache/host" -DCMAKE_INSTALL_PREFIX="$cache/host" \
        -DCMAKE_BUILD_TYPE=None -DINPUT_opengl=no "${qt_options[@]}" "${unused[@]}"
    cmake --build "$cache/host" --parallel "$(nproc)" --target host_tools
}

build_sqlite() {
    unpack sqlite3
    mkdir -p "$cache/work/sqlite3"
    cd "$cache/work/sqlite3"
    "$cache/sources/sqlite3/configure" --disable-tcl
    make sqlite3.c
    compile sqlite3 sqlite3.c -DSQLITE_ENABLE_FTS5 -DSQLITE_ENABLE_COLUMN_METADATA
    cp sqlite3.h "$target/include"
}

build_qt_base() {
    local unused
    # Windows itself does TLS, with the certificates that the user trusts. GCC 12 crashes on stack_clash_protection,
    # which Windows does not need: every large frame probes its pages there.
    mapfile -t unused < <(without dbus printsupport pkg_config xml vulkan direct2d direct2d1_1 openssl zstd icu \
        sql_odbc system_zlib graphicsview mdiarea wizard calendarwidget datetimeedit dial lcdnumber columnview \
        fontcombobox fontdialog splashscreen undocommand textodfwriter pdf tuiotouch stack_clash_protection)
    cross qt6-base "${qt_options[@]}" "${unused[@]}" -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=dynamic \
        -DFEATURE_system_sqlite=ON
}

build_qt_svg() {
    unpack qt6-svg
    cross qt6-svg "${qt_options[@]}"
}

build_qt_websockets() {
    unpack qt6-websockets
    cross qt6-websockets "${qt_options[@]}"
}

build_qt_3d() {
    unpack qt6-3d
    local unused
    mapfile -t unused < <(without qt3d_{assimp,input,logic,animation,extras,rhi_renderer})
    cross qt6-3d "${qt_options[@]}" "${unused[@]}"
}

# ---- The others, which are linked into the programs.

build_zlib() {
    unpack zlib
    cd "$cache/sources/zlib"
    make -f Makefile.in libz.a CC="$triplet-gcc-posix" AR="$triplet-ar" RANLIB="$triplet-ranlib" CFLAGS=-O2
    cp libz.a "$target/lib"
    cp zlib.h zconf.h "$target/include"
    describe zlib -lz
}

build_zstd() {
    unpack libzstd
    cross libzstd/build/cmake -DZSTD_BUILD_{PROGRAMS,SHARED,TESTS,DICTBUILDER}=OFF -DZSTD_LEGACY_SUPPORT=OFF
}

build_xxhash() {
    unpack xxhash
    compile xxhash "$cache/sources/xxhash/xxhash.c"
    cp "$cache/sources/xxhash/xxhash.h" "$target/include"
    describe libxxhash -lxxhash
}

build_sodium() {
    unpack libsodium
    cd "$cache/sources/libsodium"
    autoreconf --install
    ./configure --host="$triplet" CC="$triplet-gcc-posix" --prefix="$target" --disable-shared --disable-ssp \
        --disable-dependency-tracking
    make -j "$(nproc)" install
    describe libsodium -lsodium -DSODIUM_STATIC
}

build_zip() {
    unpack libzip
    cross libzip -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF -DENABLE_{BZIP2,LZMA,ZSTD}=OFF \
        -DENABLE_{GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO}=OFF
    describe libzip "-lzip -lz" -DZIP_STATIC
}

build_webp() {
    unpack libwebp
    cross libwebp -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,LIBWEBPMUX,WEBPMUX,EXTRAS}=OFF
    describe libwebp "-lwebp -lsharpyuv"
}

build_meshoptimizer() {
    unpack meshoptimizer
    cross meshoptimizer
}

build_draco() {
    unpack draco
    cross draco -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 -DDRACO_TESTS=OFF
    describe draco -ldraco
}

build_bullet() {
    unpack bullet
    local from=$cache/sources/bullet/src part
    # Bullet has a file that includes all of each library.
    for part in LinearMath BulletCollision BulletDynamics; do
        "$triplet-g++-posix" -O2 -DNDEBUG -DBT_USE_DOUBLE_PRECISION -I"$from" -c "$from/bt${part}All.cpp" \
            -o "$cache/work/$part.o"
        "$triplet-ar" rcs "$target/lib/libbullet.a" "$cache/work/$part.o"
    done
    mkdir -p "$target/include/bullet"
    (cd "$from" && find . -name '*.h' -exec cp --parents -t "$target/include/bullet" {} +)
    describe bullet-float64 -lbullet "-I$target/include/bullet -DBT_USE_DOUBLE_PRECISION"
}

build_stb() {
    unpack libstb
    printf '#define STB_%s_IMPLEMENTATION\n#include "stb_%s.h"\n' IMAGE image IMAGE_WRITE image_write >"$cache/work/stb.c"
    compile stb "$cache/work/stb.c" -I"$cache/sources/libstb"
    cp "$cache"/sources/libstb/stb_image{,_write}.h "$target/include"
    describe stb -lstb
}

build_headers() {
    unpack glm
    cross glm -DGLM_BUILD_{LIBRARY,TESTS}=OFF
    unpack tl-expected
    cross tl-expected -DEXPECTED_BUILD_{TESTS,PACKAGE}=OFF
    unpack rapidjson
    cp -r "$cache/sources/rapidjson/include/rapidjson" "$target/include"
    describe RapidJSON ""
}

build_catch2() {
    unpack catch2
    cross catch2 -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DCATCH_INSTALL_DOCS=OFF
    # Only the tests hold it.
    rm "$target"/licences/catch2.*
}

for step in qt_tools sqlite qt_base qt_websockets qt_svg qt_3d zlib zstd xxhash sodium zip webp meshoptimizer draco \
    bullet stb headers catch2; do
    [[ -z ${STEPS:-} || " $STEPS " == *" $step "* ]] || continue
    recipe=$(declare -f "build_$step")
    [[ $(cat "$cache/done/$step" 2>/dev/null) != "$recipe" ]] || continue
    echo "Building $step for Windows; its log is $cache/work/$step.log" >&2
    # In a condition, the step would carry on after an error. As a job of its own, it stops there.
    "build_$step" >"$cache/work/$step.log" 2>&1 &
    wait $! || { tail -n 30 "$cache/work/$step.log" >&2 && exit 1; }
    echo "$recipe" >"$cache/done/$step"
done
