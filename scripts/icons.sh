#!/usr/bin/env bash
# Redraws the icon files from icons/icon.svg, keeping only those that tauri.conf.json names.
set -euo pipefail

drawn=$(mktemp -d)
trap 'rm -rf "$drawn"' EXIT
npx tauri icon icons/icon.svg --output "$drawn"
cp "$drawn"/{32x32.png,128x128.png,icon.png,icon.ico,icon.icns} icons/
