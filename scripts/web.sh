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
    # A phone downloads all of it, so it is built for size. The solvers get the milder level.
    export CARGO_PROFILE_RELEASE_{LTO=fat,CODEGEN_UNITS=1,OPT_LEVEL=z}
    # WebAssembly cannot unwind. After a panic the page starts a new worker.
    export CARGO_PROFILE_RELEASE_PANIC=abort
    # Names of this kind spell out generic arguments, which helps to put like functions together.
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS='-C symbol-mangling-version=v0'
    # The bindings are made from sections that a full strip would remove.
    step cargo rustc --locked --target-dir target/web-build/wasm -p ninelives-web \
      --config 'profile.release.package.ninelives-games.opt-level="s"' \
      --release --target wasm32-unknown-unknown -- -C strip=debuginfo
  )
  step target/web-build/debug/ninelives-bindgen \
    target/web-build/wasm/wasm32-unknown-unknown/release/ninelives_web.wasm target/web-build/bound/engine
  step node scripts/notices.js ninelives-web target/web-build/bound/notices.json wasm32-unknown-unknown
  step node scripts/web/build.js
}
