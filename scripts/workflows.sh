# shellcheck shell=bash
source scripts/targets.sh

# Debian has no actionlint, so this is skipped, aloud, where conda-forge is out of reach too.
lint_workflows() {
  PATH=$PATH:$CACHE/actionlint/bin
  if on_path actionlint || add_with_conda actionlint actionlint; then
    step actionlint .github/workflows/*.yml
  else
    echo 'dev: skipped the check of .github/workflows; install actionlint or micromamba to run it' >&2
  fi
}
