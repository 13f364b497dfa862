# shellcheck shell=bash
# Finds a Rust that compiles for other systems. Source scripts/needs.sh first.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/ninelives
CONDA_RUST=1.93.1
RUSTUP_PATIENCE_SECONDS=180

has_targets() {
  local target
  for target; do
    compgen -G "$(rustc --print sysroot)/lib/rustlib/$target/lib/libstd-*" >/dev/null || return 1
  done
}

# Behind some firewalls rustup would wait for ever. macOS has no `timeout`.
add_with_rustup() {
  local rustup=(rustup)
  on_path rustup || return 1
  if on_path timeout; then rustup=(timeout "$RUSTUP_PATIENCE_SECONDS" rustup); fi
  step "${rustup[@]}" target add "$@"
}

# Puts packages of conda-forge in the environment named $1, and that on PATH.
add_with_conda() {
  local prefix=$CACHE/$1 verb=create
  on_path micromamba || return 1
  [[ ! -d $prefix/conda-meta ]] || verb=install
  step micromamba "$verb" --yes --prefix "$prefix" --override-channels --channel conda-forge "${@:2}" >&2 &&
    PATH=$prefix/bin:$PATH
}

# Needs the standard library of each target triple given. If it has to come from conda-forge, so
# does the compiler, and CARGO_TARGET_DIR is exported to keep the two compilers' output apart.
need_targets() {
  local conda_bin=$CACHE/rust-$CONDA_RUST/bin target packages=("rust=$CONDA_RUST")
  need_rust
  if has_targets "$@"; then return 0; fi

  if PATH=$conda_bin:$PATH has_targets "$@"; then
    PATH=$conda_bin:$PATH
  elif add_with_rustup "$@" && has_targets "$@"; then
    return 0
  else
    for target; do packages+=("rust-std-$target=$CONDA_RUST"); done
    add_with_conda "rust-$CONDA_RUST" "${packages[@]}" ||
      fail "Rust cannot compile for $*. Install rustup (https://rustup.rs) and run
  rustup target add $*
or install micromamba (https://mamba.readthedocs.io), then run this again"
  fi
  export CARGO_TARGET_DIR=$PWD/target/conda
}
