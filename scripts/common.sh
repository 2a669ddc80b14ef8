# Shared by the scripts beside it and by .ci/run. Source it; do not run it.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Outside the checkout, so that a fresh clone does not build Bevy again.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/inkdelve/target}"

declare -ra BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
declare -ra WINDOW_PACKAGES=(libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers)
declare -ra TEST_PACKAGES=(xvfb xdotool openbox imagemagick x11-xkb-utils)

say() {
    printf '==> %s\n' "$*" >&2
}

# Installs those of the named Debian packages that are missing.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        say "This is not Debian or Ubuntu. Make sure that you have its equivalents of: $*"
        return
    fi
    local -a missing=() as_root=()
    local package
    for package in "$@"; do
        [[ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    say "Installing system packages: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

if ! command -v cargo >/dev/null; then
    say "Inkdelve needs Rust 1.95 or later. Install it from https://rustup.rs and run this again."
    exit 1
fi

# Makes `cargo` able to build for these targets: through rustup, or where that cannot, with conda-forge's Rust.
# What is built for them goes in a folder of its own.
use_targets() {
    export CARGO_TARGET_DIR="$CARGO_TARGET_DIR/web"
    has_targets "$@" && return
    local -r toolchain="${XDG_CACHE_HOME:-$HOME/.cache}/inkdelve/cross"
    if [[ ! -d "$toolchain" ]]; then
        say "Adding Rust's standard library for: $*"
        rustup target add "$@" && return
    fi
    if ! PATH="$toolchain/bin:$PATH" has_targets "$@"; then
        if ! command -v micromamba >/dev/null; then
            say "Install rustup (https://rustup.rs) or micromamba, and run this again."
            exit 1
        fi
        say "Installing Rust from conda-forge in $toolchain."
        local -r verb="$([[ -d "$toolchain" ]] && echo install || echo create)"
        local -a packages=(rust=1.96)
        local target
        for target in "$@"; do packages+=("rust-std-$target=1.96"); done
        micromamba "$verb" --yes --quiet --prefix "$toolchain" --channel conda-forge "${packages[@]}" >&2
    fi
    export PATH="$toolchain/bin:$PATH"
}

has_targets() {
    local target
    for target in "$@"; do
        [[ -d "$(rustc --print sysroot 2>/dev/null)/lib/rustlib/$target" ]] || return 1
    done
}

# Copies the licences of the libraries and fonts that are built in for a target into a folder.
collect_licences() {
    local -r target="$1" folder="$2"
    local built_in crate version source licence file
    built_in="$(cargo tree --locked --target "$target" --edges normal --prefix none --format '{p}' | cut -d' ' -f1,2 | sort -u)"
    mkdir -p "$folder"
    cp art/fusion-pixel-LICENSE.txt "$folder"
    echo "Fusion Pixel, a font: OFL-1.1" >>"$folder/INDEX.txt"
    cargo metadata --locked --format-version 1 --filter-platform "$target" |
        jq -r '.packages[] | select(.source) | [.name, .version, (.manifest_path | gsub("\\\\"; "/")), .license // "see its files"] | @tsv' |
        tr -d '\r' | while IFS=$'\t' read -r crate version source licence; do
            grep -qxF "$crate v$version" <<<"$built_in" || continue
            printf '%s %s: %s\n' "$crate" "$version" "$licence" >>"$folder/INDEX.txt"
            (cd "${source%/*}" && find . -maxdepth 4 -type f \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \)) |
                while read -r file; do
                    mkdir -p "$folder/$crate-$version/${file%/*}"
                    cp "${source%/*}/$file" "$folder/$crate-$version/$file"
                done
        done
}

# For the lints and the tests of web/.
install_node_packages() {
    command -v npm >/dev/null || install_missing nodejs npm
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] || npm --prefix web ci --silent
}
