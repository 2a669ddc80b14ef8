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
