# shellcheck shell=bash
# Installs what the scripts beside this file need. What cannot be had is a failure.

# Sizes, instruction counts and lints are exact for one compiler only.
# shellcheck disable=SC2034 # The scripts that source this file read it.
readonly PINNED_RUST=1.95.0

step() {
    printf '\n== %s\n' "$*"
}

# need COMMAND=PACKAGE...: installs the Debian package of each missing command or file.
need() {
    local wanted missing=() as_root=()
    for wanted; do
        command -v "${wanted%=*}" >/dev/null || [[ -e ${wanted%=*} ]] || missing+=("${wanted#*=}")
    done
    ((${#missing[@]})) || return 0
    step "Install ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}"
}

# use_rust VERSION: puts that toolchain first on PATH. It is kept in a cache of its own, so
# the user's toolchains stay as they are.
use_rust() {
    local version=$1
    local home=${XDG_CACHE_HOME:-$HOME/.cache}/knight-moves/rust-$version
    if [[ ! -x $home/current/bin/cargo ]]; then
        step "Install Rust $version"
        rm -rf "$home"
        mkdir -p "$home"
        rust_from_rustup "$version" "$home" || rust_from_conda_forge "$version" "$home"
    fi
    export PATH=$home/current/bin:$PATH
}

rust_from_rustup() {
    local version=$1 home=$2 firmware=()
    if [[ $version == "$PINNED_RUST" ]]; then
        firmware=(--component 'clippy,rustfmt,rust-src'
            --target 'thumbv6m-none-eabi,riscv32imc-unknown-none-elf')
    fi
    RUSTUP_HOME=$home/rustup timeout 600 rustup toolchain install "$version" \
        --no-self-update --profile minimal "${firmware[@]}" &&
        ln -s "$home/rustup/toolchains/$version"-* "$home/current"
}

# For machines where rustup cannot download. It brings no prebuilt `core` for the boards.
rust_from_conda_forge() {
    local version=$1 home=$2 packages=("rust=$1")
    [[ $version != "$PINNED_RUST" ]] || packages+=("rust-src=$version")
    micromamba create --quiet --yes --prefix "$home/conda" --override-channels \
        --channel conda-forge "${packages[@]}" &&
        ln -s "$home/conda" "$home/current"
}
