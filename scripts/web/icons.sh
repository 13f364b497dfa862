#!/usr/bin/env bash
# Redraws the web app's icons from icons/icon.svg.
set -euo pipefail

icons=src-tauri/crates/web/root/icons
drawn=$(mktemp -d)
trap 'rm -rf "$drawn"' EXIT

draw() {
  npx tauri icon "$1" --png "$2" --output "$drawn"
  # The drawing has few colours, and a palette takes a third of the bytes.
  convert "$drawn/$2x$2.png" -strip +dither -colors 96 -depth 8 -quality 95 "$icons/$3.png"
}

# A phone cuts its own shape, so the paper runs to the edge and the cat keeps to the middle.
sed -e 's/viewBox="[^"]*"/viewBox="-32 -24 576 576"/' \
  -e 's/<rect .* fill=/<rect x="-32" y="-24" width="576" height="576" fill=/' icons/icon.svg >"$drawn/full.svg"

draw icons/icon.svg 192 192
draw icons/icon.svg 512 512
draw "$drawn/full.svg" 512 maskable
draw "$drawn/full.svg" 180 apple-touch
