# shellcheck shell=bash
# What the ports' scripts share. Debian has no MinGW or WebAssembly builds of the libraries that
# Rubik stands on, so each port builds them from Debian's source packages into a prefix of its own.
# shellcheck disable=SC2034  # the list is for the scripts that source this
# shellcheck disable=SC2034  # each script uses only some of the lists
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

ports=$root/build/ports
port_packages=(cmake ninja-build make dpkg-dev libxxhash-dev libcglm-dev libstb-dev python3-glad
    fonts-inter librsvg2-bin)
web_packages=("${port_packages[@]}" emscripten esbuild pngquant python3-fonttools openssl)
web_test_packages=("${test_packages[@]}" chromium)
windows_packages=("${port_packages[@]}" {gcc,g++}-mingw-w64-x86-64-posix libz-mingw-w64-dev
    icoutils xz-utils)
windows_test_packages=("${windows_packages[@]}" wine wine64 python3 libgl1 libgl1-mesa-dri xvfb
    xauth xdotool xclip x11-xkb-utils fonts-noto-cjk)

# apt-get over a private list of the system's own archives as sources, so it needs no root.
apt_sources() {
    local state=$ports/apt
    apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state/cache" \
        -o APT::Sandbox::User="$(id -un)" "$@" >&2
}

list_sources() {
    local state=$ports/apt
    mkdir -p "$state/lists/partial" "$state/cache"
    # shellcheck disable=SC2016  # the fields are apt's own
    apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' | sed -nE 's/^(Debian|Ubuntu) //p' | sort -u >"$state/sources.list"
    if [[ ! -s $state/sources.list ]]; then
        say "apt knows no archive of Debian or Ubuntu. Run 'apt-get update' as root, and try again."
        return 1
    fi
    apt_sources update
}

# fetch_source PACKAGE unpacks it, with Debian's patches, as $ports/source/PACKAGE.
fetch_source() {
    local folder=$ports/source/$1
    if [[ -d $folder ]]; then
        return
    fi
    say "Fetching the source of $1"
    [[ -v has_listed_sources ]] || list_sources
    has_listed_sources=1
    rm -rf "$folder.part"
    mkdir -p "$folder.part"
    # A mirror may list a security update's source, and yet not carry it.
    if ! (cd "$folder.part" && apt_sources source "$1"); then
        local release
        release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
        say "The newest $1 is not to be had. Taking that of $release, which may lack a fix."
        (cd "$folder.part" && apt_sources source "$1/$release")
    fi
    mv "$folder.part"/*/ "$folder"
    rm -rf "$folder.part"
}

# copy_headers PREFIX. These libraries are all in their headers, which suit any system.
copy_headers() {
    mkdir -p "$1/include"
    cp -r --update --preserve=timestamps /usr/include/{xxhash.h,cglm,stb} "$1/include"
}
