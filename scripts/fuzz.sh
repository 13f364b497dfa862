# shellcheck shell=bash
# A fuzz target is one file, and is named after it. docs/fuzzing.md lists them.

# The coverage counters that guide libFuzzer. Unlike the sanitizers, they work on stable Rust.
COVERAGE_FLAGS=(
  -Cpasses=sancov-module
  -Cllvm-args=-sanitizer-coverage-level=4
  -Cllvm-args=-sanitizer-coverage-inline-8bit-counters
  -Cllvm-args=-sanitizer-coverage-pc-table
  -Cllvm-args=-sanitizer-coverage-trace-compares
)

run_fuzzers() {
  local wanted='' seconds=180 file name known='' names=() host folder
  if [[ ${1:-} == *[!0-9]* ]]; then wanted=$1 && shift; fi
  seconds=${1:-$seconds}
  [[ $# -le 1 && $seconds =~ ^[1-9][0-9]*$ ]] || fail 'fuzz takes a name, a number of seconds, or both'
  for file in src-tauri/crates/fuzz/src/targets/*.rs; do
    name=$(basename "$file" .rs)
    known+=" $name"
    [[ -n $wanted && $wanted != "$name" ]] || names+=("$name")
  done
  ((${#names[@]})) || fail "there is no fuzz target '$wanted'; choose from:$known"

  need_system build-essential g++
  need_rust
  # With --target, the flags do not reach build scripts, which have no libFuzzer to link with.
  host=$(rustc --print host-tuple)
  step env RUSTFLAGS="${COVERAGE_FLAGS[*]}" \
    cargo build --locked --profile fuzz --target "$host" -p ninelives-fuzz --features libfuzzer
  for name in "${names[@]}"; do
    folder=${CARGO_TARGET_DIR:-target}/fuzzing/$name
    mkdir -p "$folder/corpus"
    step env FUZZ_TARGET="$name" FUZZ_CORPUS="$folder/corpus" \
      "${CARGO_TARGET_DIR:-target}/$host/fuzz/ninelives-fuzz" "$folder/corpus" \
      -artifact_prefix="$folder/" -max_total_time="$seconds" -timeout=60 \
      -verbosity=0 -print_funcs=0 -print_final_stats=1
  done
}
