#!/usr/bin/env bash
# Usage: scripts/prepare-release.sh [TAG [ADDRESS]]
# Checks that the versions agree, and tells the installed apps where the web app is. Either may be empty.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/needs.sh

tag=${1:-} address=${2:-}
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# The phone builds take their version from this file alone.
tauri_version=$(sed -n 's/^  "version": "\(.*\)",/\1/p' src-tauri/tauri.conf.json)
[[ $tauri_version == "$version" ]] ||
  fail "tauri.conf.json has version '$tauri_version', and Cargo.toml '$version'"
[[ -z $tag || $tag == "v$version" ]] || fail "the tag is '$tag', but the version is '$version'"

[[ -n $address ]] || exit 0
[[ $address =~ ^https://[A-Za-z0-9._~%:/-]+$ ]] || fail "'$address' is not a plain https address"
setting=ui/engine/web-address.js
filled=$(sed "s|^export const webAddress = .*|export const webAddress = '${address%/}/';|" "$setting")
printf '%s\n' "$filled" >"$setting"
