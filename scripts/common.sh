# shellcheck shell=bash
# What the scripts share: the packages that Rubik needs, and how to install them and build.
# shellcheck disable=SC2034  # each script uses only some of the lists

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# By their names on Debian 12 and Ubuntu 24.04.
program_packages=(
    gcc libc6-dev make cmake ninja-build
    libsdl2-dev libcglm-dev libstb-dev libxxhash-dev libjansson-dev libcsv-dev python3-glad
    libjpeg-dev libpng-dev libexif-dev
    libx11-dev libfontconfig-dev libv4l-dev libspeechd-dev
    fonts-inter libgl1 libegl1 libgl1-mesa-dri
)
desktop_packages=(zenity) # for choosing photos
test_packages=(
    "${program_packages[@]}"
    libcunit1-dev g++ python3 xvfb xauth xdotool xclip x11-xkb-utils x11-utils zsh
    fonts-noto-cjk fonts-dejavu-core
)
clang_packages=("${test_packages[@]}" clang libclang-rt-dev llvm)
lint_packages=(clang-format clang-tidy shellcheck flake8 mypy mandoc desktop-file-utils)
packaging_packages=(git pkg-config dpkg-dev file)
python_packages=(gcc libc6-dev libxxhash-dev python3-{dev,pip,setuptools,venv,wheel})

say() {
    printf '%s\n' "$*" >&2
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# Installs those of the packages that are missing. Where it cannot, it names them and goes on:
# they may be there under other names, and CMake will say if they are not.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "This system has no apt. Rubik needs its equivalents of these Debian packages:"
        say "  $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        as_root=(sudo)
    fi
    say "Installing: ${missing[*]}"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive
        apt-get -q -o DPkg::Lock::Timeout=300)
    # One unreachable source fails the update, though the others may have all that is needed.
    "${apt[@]}" update >&2 || true
    if ! "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2; then
        say "They could not be installed. If the build fails, run this as root and try again:"
        say "  apt-get install ${missing[*]}"
    fi
}

# configure FOLDER [CMAKE OPTION...]. A folder that is set up already keeps its generator.
configure() {
    local folder=$1 generator=()
    shift
    if [[ ! -e $folder/CMakeCache.txt ]] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >&2
}

# compile FOLDER [TARGET...]
compile() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$(nproc)" ${1:+--target "$@"} >&2
}

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    local folder=$1
    shift
    ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}

# python_sdist FOLDER makes the Python package's source archive there.
python_sdist() {
    (cd "$root" && /usr/bin/python3 -B -W ignore setup.py --quiet sdist --dist-dir "$1" >&2)
    rm -r "$root"/src/bindings/python/*.egg-info
}

# tidy FOLDER [CLANG-TIDY OPTION...] checks the files on standard input, with a NUL after each.
# The analyzer's own limit for one function, 225,000 steps, takes three times as long.
tidy() {
    say "clang-tidy"
    xargs -0 -n 4 -P "$(nproc)" clang-tidy --quiet \
        --extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes="${RUBIK_ANALYZER_STEPS:-75000}"} \
        -p "$@" 2>&1 |
        sed -E '/^[0-9]+ warnings? generated\.$/d'
}

# configure_sanitized FOLDER SANITIZERS [CMAKE OPTION...]. Assertions stay on.
# Gold links the sanitizers' large runtime in half the time.
configure_sanitized() {
    install_packages "${clang_packages[@]}"
    configure "$root/$1" -DCMAKE_C_COMPILER=clang -DRUBIK_SANITIZE="$2" -DRUBIK_STRICT=ON \
        -DRUBIK_TESTS=ON -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG="-O1 -gline-tables-only" \
        -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=gold "${@:3}"
}
