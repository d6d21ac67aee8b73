# shellcheck shell=bash
# Builds the libraries of the Windows programs, as static archives, from Debian's sources.
# shellcheck disable=SC2034  # the lists are for the scripts that source this
# shellcheck source=scripts/ports.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../ports.sh"

mingw=x86_64-w64-mingw32
prefix=$ports/windows
toolchain=$root/scripts/packaging/windows/toolchain.cmake
windows_libraries=(libsdl2 libjpeg-turbo libpng1.6 jansson libcsv libexif)

# with_cmake TARGET [OPTION...] builds one target of a library that has a CMake project.
with_cmake() {
    cmake -S "$sources" -B . -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -ffunction-sections" "${@:2}"
    cmake --build . --target "$1" --parallel "$(nproc)"
}

# by_hand NAME ARGUMENT... is for plain C, where autoconf would take longer than the compiler.
by_hand() {
    "$mingw-gcc-posix" -O2 -DNDEBUG -c "${@:2}"
    "$mingw-ar" rcs "$prefix/lib/lib$1.a" ./*.o
}

# Its project needs a C++ compiler, though it compiles none here.
build_libsdl2() {
    with_cmake SDL2-static -DCMAKE_CXX_COMPILER="$mingw-g++-posix" \
        -DCMAKE_C_FLAGS_RELEASE="-O1 -DNDEBUG -DSDL_LEAN_AND_MEAN=1" \
        -DSDL_{SHARED,TEST,AUDIO,RENDER,JOYSTICK,HAPTIC,HIDAPI,POWER,SENSOR,FILESYSTEM,LOCALE}=OFF \
        -DSDL_{MISC,DIRECTX,XINPUT,WASAPI,VULKAN,OPENGLES,OFFSCREEN,DUMMYVIDEO,ASSEMBLY,CCACHE}=OFF
    cp libSDL2.a "$prefix/lib"
    mkdir -p "$prefix/include/SDL2"
    # Later releases put them a folder deeper.
    find include include-config-release -name '*.h' -exec cp -t "$prefix/include/SDL2" {} +
}

build_libjpeg-turbo() {
    with_cmake jpeg-static -D{ENABLE_SHARED,WITH_TURBOJPEG,WITH_SIMD}=OFF
    cp libjpeg.a "$prefix/lib"
    cp jconfig.h "$sources"/{jpeglib,jerror,jmorecfg}.h "$prefix/include"
}

build_libpng1.6() {
    cp "$sources/scripts/pnglibconf.h.prebuilt" "$prefix/include/pnglibconf.h"
    cp "$sources"/{png,pngconf}.h "$prefix/include"
    by_hand png -I "$prefix/include" "$sources"/png{,error,get,mem,pread,read,rio,rtran,rutil}.c \
        "$sources"/png{set,trans,wio,write,wtran,wutil}.c
}

build_jansson() {
    with_cmake jansson -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF -DJANSSON_WITHOUT_TESTS=ON
    cp lib/libjansson.a "$prefix/lib"
    cp include/jansson{,_config}.h "$prefix/include"
}

build_libcsv() {
    cp "$sources/csv.h" "$prefix/include"
    by_hand csv "$sources/libcsv.c"
}

build_libexif() {
    mkdir -p "$prefix/include/libexif"
    cp "$sources"/libexif/exif-*.h "$prefix/include/libexif"
    echo '#include <stdint.h>' >"$prefix/include/libexif/_stdint.h"
    echo '#define GETTEXT_PACKAGE "libexif"' >config.h
    by_hand exif -O1 -I . -I "$sources" -I "$prefix/include" "$sources"/libexif/{,*/}*.c
}

build_cunit() {
    mkdir -p "$prefix/include/CUnit"
    cp "$sources"/CUnit/Headers/*.h "$prefix/include/CUnit"
    sed 's/@VERSION@/2.1/; s/@RELEASE@/3/' "$sources/CUnit/Headers/CUnit.h.in" \
        >"$prefix/include/CUnit/CUnit.h"
    by_hand cunit -I "$prefix/include/CUnit" "$sources"/CUnit/Sources/{Framework,Basic}/*.c
}

# build_library PACKAGE does its work in a folder of its own, and is silent unless it fails.
build_library() {
    local sources=$ports/source/$1 work=$prefix/work/$1
    say "Building $1 for Windows"
    rm -rf "$work"
    mkdir -p "$work" "$prefix"/{include,lib,built}
    cd "$work" || return
    # shellcheck disable=SC2064  # the path is local, so it is gone when the trap runs
    trap "cat '$work.log' >&3" EXIT
    exec 3>&2 >"$work.log" 2>&1
    "build_$1"
    trap - EXIT
    touch "$prefix/built/$1"
    rm -rf "$work"
}

# build_libraries PACKAGE... builds each once. They run side by side, as CMake's probes use one core.
build_libraries() {
    local package missing=() jobs=()
    for package in "$@"; do
        if [[ ! -e $prefix/built/$package ]]; then
            fetch_source "$package"
            missing+=("$package")
        fi
    done
    for package in "${missing[@]}"; do
        build_library "$package" &
        jobs+=($!)
    done
    local job status=0
    for job in "${jobs[@]}"; do
        wait "$job" || status=$?
    done
    return "$status"
}

# configure_windows [CMAKE OPTION...] sets up build/windows on those libraries.
configure_windows() {
    copy_headers "$prefix"
    configure "$root/build/windows" --toolchain "$toolchain" -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_PREFIX_PATH=/ -DRUBIK_INSTALL=OFF "$@"
}
