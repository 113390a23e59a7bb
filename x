#!/usr/bin/env bash
# Runs, builds and tests Stihia, and sets up what each needs.
set -euo pipefail
cd "$(dirname "$0")"

readonly WASM=wasm32-unknown-unknown
readonly POSTGRES=$PWD/end2end/support/postgres.sh
readonly CONDA_RUST=1.96.0
readonly TOOLCHAIN="${XDG_CACHE_HOME:-$HOME/.cache}/stihia/rust-$CONDA_RUST"

usage() {
  cat <<'TEXT'
Usage: ./x COMMAND

  run [FLAGS]   build, then serve this computer and the phones on its network
  dev [FLAGS]   the same with a quick, unoptimised build
  build         leave the binary at target/release/stihia
  test          formatting, linters and every test
  dist          pack a faster binary, which takes longer to build, and its manual into target/dist
  bench         measure games, the big screens, a first visit, imports, the bank and Pixel's pictures
  bench RUNS    only these games, such as 1x1000, 200x50, arena or tournament
                With FUIZ_BIN set to Fuiz's server, that plays 1x1000 too.
  film          record the big screen through two nights, into end2end/test-results
  screenshots   take a picture of every screen, and renew those in docs
  cargo ARGS    cargo, with a toolchain that has the wasm32 target
TEXT
}

has() { command -v "$1" >/dev/null; }

fail() {
  echo "x: $*" >&2
  exit 1
}

has_wasm() {
  has rustc && [ -d "$(rustc --print target-libdir --target "$WASM" 2>/dev/null)" ]
}

# The user's own Rust if it can build for the browser, or else conda-forge's in a cache folder.
need_rust() {
  has_wasm && return
  if [ ! -d "$TOOLCHAIN/lib/rustlib/$WASM" ]; then
    has rustup && rustup target add "$WASM" 2>/dev/null && has_wasm && return
    has micromamba ||
      fail "install Rust from https://rustup.rs, then run: rustup target add $WASM"
    echo "x: installing Rust $CONDA_RUST with $WASM in $TOOLCHAIN" >&2
    micromamba create --yes --quiet --prefix "$TOOLCHAIN" --channel conda-forge \
      "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" >&2
  fi
  export PATH="$TOOLCHAIN/bin:$PATH"
}

install_packages() {
  has apt-get || fail "install these first: $*"
  local sudo=()
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

need_build_tools() {
  has cc || install_packages build-essential
  need_rust
}

need_ffmpeg() {
  has ffmpeg || install_packages --no-install-recommends ffmpeg
}

# The headless shell draws no window around a page, which saves the tests a fifth of their time.
find_browser() {
  printenv CHROMIUM || command -v chromium-headless-shell || command -v chromium
}

need_browser() {
  has npm || fail "the browser tests need Node.js 20 or newer, with npm"
  find_browser >/dev/null || install_packages chromium-headless-shell fonts-noto-color-emoji
  npm --prefix end2end ci
}

serve() {
  local binary=$1
  shift
  has "${STIHIA_FFMPEG:-ffmpeg}" || [[ "$*" == *--ffmpeg* ]] || cat >&2 <<'TEXT'
x: ffmpeg is not installed, so hosts cannot upload sound or video. Everything else works.
x: To get it, run "sudo apt install ffmpeg" or "brew install ffmpeg". No restart is needed.
TEXT
  STIHIA_LISTEN="${STIHIA_LISTEN:-0.0.0.0:3000}" exec "$binary" serve "$@"
}

# Runs cargo while the browser's code compiles beside it. Left to server/build.rs, that would
# start last and end on one core. In a pipeline, Ctrl+C stops both.
cargo_beside_browser() {
  local profile=$1
  shift
  # Huge pages speed up the compiler.
  [ ! -d /sys/kernel/mm/transparent_hugepage ] || local -x MALLOC_CONF=thp:always,metadata_thp:always
  CARGO_TARGET_DIR="$target/browser" cargo --quiet --locked "browser-$profile" | cargo --locked "$@"
}

# Leaves the binary in the folder of its profile.
build() {
  need_build_tools
  cargo_beside_browser release build --profile "${1:-release}" --package stihia
}

# Runs a command beside a PostgreSQL of its own, whose address is in STIHIA_TEST_POSTGRES.
with_postgres() (
  folder=$(mktemp -d)
  trap '"$POSTGRES" crash "$folder"; rm -rf "$folder"' EXIT
  STIHIA_TEST_POSTGRES=$("$POSTGRES" start "$folder")
  export STIHIA_TEST_POSTGRES
  "$@"
)

# The storage tests once more, and those that need a shared database.
test_on_postgres() {
  with_postgres cargo test --locked --workspace --test runtime --test workshop --test formats --test long_waits \
    -- --include-ignored
}

need_test_tools() {
  need_browser
  has openssl || install_packages openssl
  has WebKitWebDriver || install_packages --no-install-recommends webkit2gtk-driver xvfb xauth
  has faketime || install_packages faketime
  need_ffmpeg
  "$POSTGRES" found || install_packages postgresql
}

test_all() {
  need_build_tools
  cargo fmt --all --check
  # Installing is mostly waiting, so it runs beside the first compilation.
  need_test_tools &
  local installing=$!
  # This is clippy with -D warnings, on all code, native and wasm.
  export RUSTC_WORKSPACE_WRAPPER=$PWD/.ci/clippy
  cargo_beside_browser dev build --workspace --all-targets
  wait "$installing"
  npm --prefix end2end run lint
  # These mostly wait for the disk, so they run beside the others.
  test_on_postgres &
  local on_postgres=$!
  cargo test --locked --workspace
  wait "$on_postgres"
  CHROMIUM=$(find_browser) STIHIA_BINARY="$target/debug/stihia" npm --prefix end2end test
}

dist() {
  build dist
  local name
  name=stihia-$("$target/dist/stihia" --version | cut -d' ' -f2)-$(rustc --print host-tuple)
  rm -rf "${target:?}/dist/$name"
  mkdir -p "$target/dist/$name"
  cp -R "$target/dist/stihia" README.md README.ru.md CHANGELOG.md LICENSE docs "$target/dist/$name"
  cp server/backend/dictionaries/*.LICENSE "$target/dist/$name/docs"
  tar -czf "$target/dist/$name.tar.gz" -C "$target/dist" "$name"
  echo "$target/dist/$name.tar.gz"
}

# The generator stands for thousands of phones, and its own delay would pass for the server's. So it
# is optimised in full, and keeps its memory in huge pages.
load() {
  GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864:glibc.malloc.trim_threshold=2147483648 \
    cargo run --locked --profile dist --package stihia-load -- "$target/dist/stihia" "$@"
}

load_two_nodes() {
  load --database "${STIHIA_TEST_POSTGRES/NAME/postgres}" --nodes 2 1x1000
}

bench() {
  build dist
  # A missed goal must not cost the figures that come after it.
  local status=0
  load "$@" || status=1
  [ $# -eq 0 ] || return "$status"
  "$POSTGRES" found || install_packages postgresql
  echo "Two nodes on PostgreSQL:"
  with_postgres load_two_nodes
  need_ffmpeg
  has sqlite3 || install_packages sqlite3
  tool dist --workers=1 isolation rescore clubs clip-crowd stadium first-visit slow-link import bank || status=1
  cargo run --locked --release --example pixel_art -- "$target/pixel"
  return "$status"
}

# Runs some of end2end/tools against the build of a profile.
tool() {
  build "$1"
  need_browser
  CHROMIUM=$(find_browser) STIHIA_BINARY="$target/$1/stihia" npm --prefix end2end run tool -- "${@:2}"
}

target=${CARGO_TARGET_DIR:-$PWD/target}
command=${1:-}
shift || true
case "$command" in
  run) build && serve "$target/release/stihia" "$@" ;;
  dev) need_build_tools && cargo_beside_browser dev build --workspace && serve "$target/debug/stihia" "$@" ;;
  build) build ;;
  test) test_all ;;
  dist) dist ;;
  bench) bench "$@" ;;
  film) tool release film ;;
  screenshots) tool release screenshots ;;
  cargo) need_build_tools && exec cargo "$@" ;;
  help | --help | -h) usage ;;
  *) usage >&2 && exit 2 ;;
esac
