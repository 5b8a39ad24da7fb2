# shellcheck shell=bash
# Sourced by the scripts that do their own set-up. Each function installs what is missing, and
# only that. Whatever needs no system package goes under target/.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
# Debian keeps its chess programs in /usr/games.
export PATH="$CARGO_TARGET_DIR/venv/bin:$CARGO_TARGET_DIR/tools/bin:$PATH:/usr/games"

PICO_TARGET=thumbv6m-none-eabi
export WINDOWS_TARGET=x86_64-pc-windows-gnu
export PICO2_TARGET=thumbv8m.main-none-eabihf

# No script may reach a public server.
export PARLOUR_RELAY=ws://127.0.0.1:9/v1
export PARLOUR_LICHESS_URL=http://127.0.0.1:9 PARLOUR_CHESSCOM_URL=http://127.0.0.1:9

# install_package DEBIAN_NAME HOMEBREW_NAME
install_package() {
  if command -v apt-get >/dev/null; then
    echo "Installing $1 with apt-get" >&2
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    [[ -n "${package_lists_are_fresh:-}" ]] || "${apt[@]}" update
    package_lists_are_fresh=yes
    "${apt[@]}" install --yes --no-install-recommends "$1" >/dev/null
  elif command -v brew >/dev/null; then
    brew install "$2"
  else
    echo "Please install $1 with your package manager, and run this again." >&2
    return 1
  fi
}

# need_program PROGRAM [DEBIAN_NAME HOMEBREW_NAME]
need_program() {
  command -v "$1" >/dev/null || install_package "${2:-$1}" "${3:-$1}"
}

# need_python_packages REQUIREMENT...
need_python_packages() {
  if [[ ! -x "$CARGO_TARGET_DIR/venv/bin/pip" ]]; then
    python3 -c 'import ensurepip' 2>/dev/null || install_package python3-venv python
    python3 -m venv "$CARGO_TARGET_DIR/venv"
  fi
  "$CARGO_TARGET_DIR/venv/bin/pip" install --quiet --disable-pip-version-check "$@"
}

# need_target TARGET
need_target() {
  [[ -d "$(rustc --print target-libdir --target "$1")" ]] || rustup target add "$1"
}

need_pico_target() {
  need_target "$PICO_TARGET"
}

# need_c_compiler TARGET: ring, the cryptography under TLS, is partly C.
need_c_compiler() {
  case $1 in
    "$WINDOWS_TARGET") need_program x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32 mingw-w64 ;;
    *-apple-darwin) [[ $(uname) == Darwin ]] || use_clang "$1" ;;
    *) use_clang "$1" ;;
  esac
}

# use_clang TARGET: ring can do without the target's C headers, so one compiler serves them all.
use_clang() {
  need_program clang clang llvm
  need_program llvm-ar llvm llvm
  local target=${1//-/_} headers=$CARGO_TARGET_DIR/headers
  # Only a build for macOS asks for this one, and uses nothing of it.
  mkdir -p "$headers"
  [[ -e $headers/TargetConditionals.h ]] || touch "$headers/TargetConditionals.h"
  export "CC_$target=clang" "AR_$target=llvm-ar"
  export "CFLAGS_$target=-ffreestanding -nostdlibinc -DRING_CORE_NOSTDLIBINC -I$headers"
}

# need_crate PROGRAM@VERSION [CARGO OPTION]...: a small tool, built without optimisation as that is quickest.
need_crate() {
  command -v "${1%@*}" >/dev/null ||
    cargo install --quiet --debug --locked --root "$CARGO_TARGET_DIR/tools" "$@"
}

need_emulator() {
  need_program node nodejs node
  need_program npm npm node
  [[ tests/emulator/node_modules/.package-lock.json -nt tests/emulator/package-lock.json ]] ||
    npm ci --prefix tests/emulator --no-audit --no-fund --loglevel error >&2
}
