# shellcheck shell=bash
# What every script here starts with.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
# shellcheck disable=SC2034 # The scripts use it.
VERSION=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# Tools that are not the system's live here.
export TOOLS=${XDG_CACHE_HOME:-$HOME/.cache}/knight-pawns
export PATH=$TOOLS/rust/bin:$TOOLS/bin:$TOOLS/venv/bin:$PATH
export WARNINGS=(-Wall -Wextra -Werror -pedantic)

scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT

step() { printf '\n== %s\n' "$*"; }
fail() { echo "FAILED: $*" >&2; exit 1; }

# Runs a command, and shows its output only if it fails.
quietly() { "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log"; fail "$*"; }; }

# These fail if the command does, which a negated pipeline would take for success.
never_prints() { # pattern, command
    "${@:2}" >"$scratch/output" || fail "${*:2}"
    ! grep -E "$1" "$scratch/output" || fail "${*:2} printed the above"
}
only_prints() { # pattern for a whole line, command
    "${@:2}" >"$scratch/output" || fail "${*:2}"
    ! grep -vxE "$1" "$scratch/output" || fail "${*:2} printed the above"
}

# The rows of the release's table of desktops.
platforms() { grep '^[^#]' "$root/.ci/platforms.txt"; }

conda_install() { MAMBA_ROOT_PREFIX=$TOOLS/mamba micromamba create -y -q -c conda-forge --no-deps -p "$@"; }

# Where rustup cannot download: a copy of the toolchain, with the library's source. It is first on the PATH.
use_private_rust() {
    [ ! -d "$TOOLS/rust" ] || return 0
    quietly conda_install "$scratch/rust" "rust-src=$(rustc -V | cut -d' ' -f2)"
    cp -a "$(rustc --print sysroot)"/{bin,lib} "$scratch/rust"
    mv "$scratch/rust" "$TOOLS/rust"
    hash -r
}

use_wine() { export WINEPREFIX=${WINEPREFIX:-$scratch/wine} WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="; }

# Commits the working tree to a repository in $snapshot, for the checks that need a git URL.
snapshot=$scratch/snapshot
take_snapshot() {
    mkdir "$snapshot"
    git ls-files -z --cached --others --exclude-standard | tar -c --null -T - | tar -x -C "$snapshot"
    git -C "$snapshot" init -q -b main
    git -C "$snapshot" add -A
    git -C "$snapshot" -c user.name=ci -c user.email= commit -qm snapshot
}
check_snapshot_is_unchanged() { never_prints . git -C "$snapshot" status --porcelain --ignored; }

# A file's global symbols, "defined" or "undefined". GNU nm would miss those beside embedded bitcode.
symbols() {
    readelf -sW "$2" | awk -v want="$1" '
        $5 ~ /GLOBAL|WEAK/ && want == ($7 == "UND" ? "undefined" : "defined") { print $8 }' | LC_ALL=C sort -u
}

# A chip's object or archive defines our functions, and imports only memcpy, memset and libgcc's arithmetic.
check_chip_object() {
    symbols defined "$1" | diff "$root/tests/c/exports.txt" -
    only_prints 'memcpy|memset|__aeabi_(u?[il]div(mod)?|l(mul|lsl|lsr|asr))|__[a-z]+[sd]i[23]' symbols undefined "$1"
}
