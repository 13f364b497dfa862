# shellcheck shell=bash
# Builds the web app in target/web.

source scripts/targets.sh

build_web() {
  need_system build-essential
  need_rust
  need_node
  step cargo build --locked --target-dir target/web-build -p ninelives-bindgen
  # In a subshell, because another toolchain may come with the target.
  (
    need_targets wasm32-unknown-unknown
    # The optimisation levels are those of a native release: speed for the solvers, size for the rest.
    export CARGO_PROFILE_RELEASE_{LTO=fat,CODEGEN_UNITS=1}
    # WebAssembly cannot unwind. After a panic the page starts a new worker.
    export CARGO_PROFILE_RELEASE_PANIC=abort
    # The bindings are made from sections that a full strip would remove.
    for crate in web scan; do
      step cargo rustc --locked --target-dir target/web-build/wasm -p "ninelives-$crate" \
        --crate-type cdylib --release --target wasm32-unknown-unknown -- -C strip=debuginfo
    done
  )
  local built=target/web-build/wasm/wasm32-unknown-unknown/release bound=target/web-build/bound
  step target/web-build/debug/ninelives-bindgen $built/ninelives_web.wasm $bound/engine core
  step target/web-build/debug/ninelives-bindgen $built/ninelives_scan.wasm $bound/engine scan
  step node scripts/notices.js ninelives-web,ninelives-scan $bound/notices.json wasm32-unknown-unknown
  step node scripts/web/build.js
}
