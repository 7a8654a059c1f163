# shellcheck shell=bash
# Installs what the scripts beside this file need. What cannot be had is a failure, except for the
# standard libraries of other targets, which only rustup has. Without them, the tests on wasm32 and
# the rivals' firmware figures are skipped, and each prints NOT CHECKED.

# Sizes, instruction counts and lints are exact for one compiler only.
# shellcheck disable=SC2034 # The scripts that source this file read it.
readonly PINNED_RUST=1.95.0

# shellcheck disable=SC2034
readonly FIRMWARE_TOOLS=(
    git=git gcc=gcc 'g++=g++' qemu-system-arm=qemu-system-arm qemu-system-riscv32=qemu-system-misc
    qemu-system-avr=qemu-system-misc arm-none-eabi-size=binutils-arm-none-eabi
    avr-gcc=gcc-avr /usr/lib/avr/include/avr/io.h=avr-libc simavr=simavr
    /usr/include/simavr/sim_avr.h=libsimavr-dev /usr/include/unicorn/unicorn.h=libunicorn-dev
)

# Nobody debugs these builds, and most are made only once.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false

step() {
    printf '\n== %s\n' "$*"
}

# need COMMAND=PACKAGE...: makes sure of each command or file, by installing its Debian package.
# Outside CI, it stops rather than use sudo or remove a package, and prints the command to run.
need() {
    local wanted missing=() as_root=() no_remove=()
    for wanted; do
        command -v "${wanted%=*}" >/dev/null || [[ -e ${wanted%=*} ]] ||
            [[ " ${missing[*]} " == *" ${wanted#*=} "* ]] || missing+=("${wanted#*=}")
    done
    ((${#missing[@]})) || return 0
    (($(id -u) == 0)) || as_root=(sudo)
    [[ -n ${CI:-} ]] || no_remove=(--no-remove)
    if [[ -n ${CI:-} ]] || ((${#as_root[@]} == 0)); then
        step "Install ${missing[*]}"
        "${as_root[@]}" apt-get update -qq &&
            "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq \
                --no-install-recommends "${no_remove[@]}" "${missing[@]}" &&
            return 0
    fi
    local apt_get=("${as_root[@]}" apt-get)
    echo "Some tools are missing. Install them with:" >&2
    echo "  ${apt_get[*]} update && ${apt_get[*]} install ${missing[*]}" >&2
    return 1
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
    if [[ $version == "$PINNED_RUST" && $(readlink "$home/current") == */rustup/* ]]; then
        RUSTUP_HOME=$home/rustup timeout 600 rustup --quiet target add --toolchain "$version" \
            thumbv6m-none-eabi thumbv7em-none-eabihf riscv32imc-unknown-none-elf wasm32-wasip1
    fi
    export PATH=$home/current/bin:$PATH
}

rust_from_rustup() {
    local version=$1 home=$2 components=()
    [[ $version != "$PINNED_RUST" ]] || components=(--component 'clippy,rustfmt,rust-src')
    RUSTUP_HOME=$home/rustup timeout 600 rustup toolchain install "$version" \
        --no-self-update --profile minimal "${components[@]}" &&
        ln -s "$home/rustup/toolchains/$version"-* "$home/current"
}

# For machines where rustup cannot download. It brings no prebuilt library for other targets.
rust_from_conda_forge() {
    local version=$1 home=$2 packages=("rust=$1")
    [[ $version != "$PINNED_RUST" ]] || packages+=("rust-src=$version")
    micromamba create --quiet --yes --prefix "$home/conda" --override-channels \
        --channel conda-forge "${packages[@]}" &&
        ln -s "$home/conda" "$home/current"
}
