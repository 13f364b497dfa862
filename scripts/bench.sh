# shellcheck shell=bash
# A benchmark is one file, and is named after it: a crate's benches/NAME.rs measures the engine, and
# tests/bench/NAME.js the release build or the web app.

run_benchmarks() {
  local wanted=${1:-} file name known='' ran=false
  for file in src-tauri/crates/*/benches/*.rs tests/bench/*.js; do
    [[ -f $file ]] || continue
    name=$(basename "${file%.*}")
    known+=" $name"
    [[ -z $wanted || $wanted == "$name" ]] || continue
    ran=true
    case $file in
      *.rs) bench_engine "${file%/benches/*}" "$name" ;;
      *.js) bench_window "$file" "$name" ;;
    esac
  done
  $ran || fail "there is no benchmark '$wanted'; choose from:${known:- (none)}"
}

bench_engine() {
  need_system build-essential
  [[ $2 != mines-deals ]] || need_system sgt-puzzles
  need_rust
  step cargo bench --locked --manifest-path "$1/Cargo.toml" --bench "$2"
}

bench_window() {
  need_system "${BUILD_NEEDS[@]}" "${WINDOW_NEEDS[@]}"
  need_rust
  need_node
  case $2 in
    connect | features | first-visit | history | import | input | panning | solvers | twists | web-sync) need_system chromium iproute2 ;;
  esac
  case $2 in
    connect | features | first-visit | history | import | input | panning | size | solvers | twists | web-sync) do_web --build ;;
  esac
  case $2 in
    solvers) step cargo build --locked --release -p ninelives-play --example run_tasks ;;
    # With the feature that packaging turns on, so that the two share their libraries' builds.
    launch | web-sync) step cargo build --locked --release --features tauri/custom-protocol --bins --examples ;;
  esac
  case $2 in
    features | frames | import | input | launch | memory | rest | sound) do_package --no-bundle ;;
    size) do_package --bundles deb ;;
  esac
  case $2 in
    commands | connect | features | history | import | web-sync) step cargo build --locked --release -p ninelives-cli ;;
  esac
  NINELIVES_BIN=$PWD/target/release/ninelives step node "$1"
}
