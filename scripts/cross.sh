# shellcheck shell=bash
# Lints the app as other systems compile it. Nothing is linked, so no SDK is needed.
source scripts/targets.sh

triple_of() {
  case $1 in
    android) echo aarch64-linux-android ;;
    ios) echo aarch64-apple-ios ;;
    windows) echo x86_64-pc-windows-msvc ;;
    macos) echo aarch64-apple-darwin ;;
    *) fail "there is no target '$1'; choose from android, ios, windows and macos" ;;
  esac
}

# A subshell, so that the compiler chosen here does not outlast the check.
check_targets() (
  (($#)) || set -- android ios windows macos
  triples=()
  for name; do triples+=("$(triple_of "$name")"); done
  need_system build-essential
  need_rust clippy
  need_targets "${triples[@]}"
  for triple in "${triples[@]}"; do
    # Windows builds its icon and version into a resource, even for a check.
    [[ $triple != *windows* ]] || need_system llvm
    # DOCS_RS tells Apple's build scripts to leave out their Swift and Objective-C.
    without_sdk=()
    [[ $triple != *apple* ]] || without_sdk=(DOCS_RS=1)
    step env CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}/cross" ${without_sdk[@]+"${without_sdk[@]}"} \
      cargo clippy --locked --package ninelives --lib --target "$triple" -- -D warnings
  done
)
