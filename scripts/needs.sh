# shellcheck shell=bash
# Finds out what this machine lacks, and installs just that. Runs on macOS's bash 3.2 too.

# A need is named by its Debian package.
# shellcheck disable=SC2034 # The commands in ./dev read these lists.
{
  BUILD_NEEDS=(build-essential pkg-config libwebkit2gtk-4.1-dev)
  WINDOW_NEEDS=(webkit2gtk-driver xvfb xauth xdotool openbox dbus fonts-noto-cjk)
  BROWSER_NEEDS=(chromium chromium-headless-shell firefox-esr iproute2)
}
MIN_NODE=18

fail() {
  printf 'dev: %s\n' "$*" >&2
  exit 1
}

# Shows a command, then runs it.
step() {
  printf '\n==> %s\n' "$*" >&2
  "$@"
}

on_path() {
  command -v "$1" >/dev/null
}

# Asks for the thing itself rather than its package, so that the answer holds on any system.
is_met() {
  case $1 in
    build-essential) on_path cc ;;
    libwebkit2gtk-4.1-dev) pkg-config --exists webkit2gtk-4.1 2>/dev/null ;;
    webkit2gtk-driver) on_path WebKitWebDriver ;;
    xvfb) on_path Xvfb ;;
    dbus) on_path dbus-run-session ;;
    fonts-noto-cjk) [[ -n $(fc-list :lang=zh-cn 2>/dev/null) ]] ;;
    ca-certificates) [[ -d /etc/ssl/certs ]] ;;
    iproute2) on_path ip || [[ -x /usr/sbin/ip ]] ;;
    nodejs) on_path node ;;
    imagemagick) on_path montage ;;
    # It only makes the tests faster, and not every system has it.
    chromium-headless-shell) on_path "$1" || ! on_path apt-get ;;
    firefox-esr) on_path firefox-esr || on_path firefox ;;
    llvm) on_path llvm-rc ;;
    sgt-puzzles) on_path sgt-mines || [[ -x /usr/games/sgt-mines ]] ;;
    *) on_path "$1" ;;
  esac
}

# What to look for where there is no apt.
describe() {
  case $1 in
    build-essential) echo 'a C compiler (Fedora: gcc; Arch: base-devel; macOS: xcode-select --install)' ;;
    libwebkit2gtk-4.1-dev) echo 'WebKitGTK 4.1 with headers (Fedora: webkit2gtk4.1-devel; Arch: webkit2gtk-4.1)' ;;
    webkit2gtk-driver) echo 'WebKitWebDriver, a program of WebKitGTK' ;;
    xvfb) echo 'Xvfb (Fedora: xorg-x11-server-Xvfb; Arch: xorg-server-xvfb)' ;;
    dbus) echo 'dbus-run-session (Fedora: dbus-daemon; Arch: dbus)' ;;
    fonts-noto-cjk) echo 'a Chinese font (Fedora: google-noto-sans-cjk-fonts; Arch: noto-fonts-cjk)' ;;
    nodejs) echo "Node.js $MIN_NODE or newer" ;;
    *) echo "$1" ;;
  esac
}

# macOS and Windows bring their own web view, and on Windows rustup sets up the linker.
applies_here() {
  case $(uname -s):$1 in
    Linux:* | Darwin:build-essential | *:curl | *:nodejs | *:npm | *:shellcheck) return 0 ;;
    *:webkit2gtk-driver) fail 'the tests and benchmarks of the window run only on Linux' ;;
    *) return 1 ;;
  esac
}

need_system() {
  local need missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for need; do
    if applies_here "$need" && ! is_met "$need"; then missing+=("$need"); fi
  done
  ((${#missing[@]})) || return 0

  on_path apt-get ||
    fail "install these, then run this again:$(for need in "${missing[@]}"; do printf '\n  %s' "$(describe "$need")"; done)"
  if ((EUID != 0)); then
    on_path sudo || fail "as root, run: apt-get update && apt-get install ${missing[*]}"
    as_root=(sudo "${as_root[@]}")
  fi
  step "${as_root[@]}" apt-get update
  step "${as_root[@]}" apt-get install --yes --no-install-recommends "${missing[@]}"
}

# Whether the version $1 is $2 or newer.
at_least() {
  printf '%s\n' "$2" "$1" | sort -C -t. -k1,1n -k2,2n -k3,3n
}

# Empty without Rust. Left to itself, rustup could answer by starting a long and silent download.
rust_version() {
  RUSTUP_AUTO_INSTALL=0 rustc --version 2>/dev/null | cut -d' ' -f2
}

# Needs the Rust that Cargo.toml asks for, with the components given. A default toolchain that is
# too old is left as it is.
need_rust() {
  local oldest component cargo_bin=${CARGO_HOME:-$HOME/.cargo}/bin
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  [[ ! -x $cargo_bin/rustup ]] || PATH=$cargo_bin:$PATH

  if ! at_least "$(rust_version)" "$oldest"; then
    if ! on_path rustup; then
      need_system curl ca-certificates
      curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs |
        sh -s -- -y --no-modify-path --profile minimal ||
        fail "could not install rustup; install Rust $oldest or newer from https://rustup.rs"
      PATH=$cargo_bin:$PATH
    fi
    export RUSTUP_TOOLCHAIN=stable
    at_least "$(rust_version)" "$oldest" ||
      step rustup toolchain install stable --profile minimal
  fi

  for component; do
    cargo "${component#rust}" --version &>/dev/null && continue
    on_path rustup || fail "install Rust's $component, then run this again"
    step rustup component add "$component"
  done
}

need_node() {
  local version
  need_system nodejs npm
  version=$(node --version)
  at_least "${version#v}" "$MIN_NODE" ||
    fail "Node.js is $version; install $MIN_NODE or newer from https://nodejs.org"
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || step npm ci --no-audit --no-fund
}
