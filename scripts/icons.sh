#!/usr/bin/env bash
# Redraws the icon files from icons/icon.svg, keeping only those that a build uses.
set -euo pipefail

drawn=$(mktemp -d)
trap 'rm -rf "$drawn"' EXIT
npx tauri icon icons/icon.svg --output "$drawn" --ios-color '#f7efe2'
cp "$drawn"/{32x32.png,128x128.png,icon.png,icon.ico,icon.icns} icons/

# iOS rounds the corners itself, and the App Store refuses an icon with an alpha channel.
mkdir -p icons/ios
mogrify -path icons/ios -alpha off -strip "$drawn"/ios/*.png

# Draws the SVG on standard input as the Android launcher picture $1, $2 pixels wide.
launcher() {
  cat >"$drawn/layer.svg"
  npx tauri icon "$drawn/layer.svg" --output "$drawn" --png "$2"
  cp "$drawn/$2x$2.png" "src-tauri/gen/android/app/src/main/res/mipmap-xxxhdpi/$1.png"
}

# The cat alone, inside the middle 66 of 108 parts that no launcher's mask cuts.
cat_alone() {
  sed -e '/<rect/d' -e '/#e9dbc3/d' -e 's/viewBox="[^"]*"/viewBox="-128 -122 768 768"/' icons/icon.svg
}

launcher ic_launcher 192 <icons/icon.svg
cat_alone | launcher ic_launcher_foreground 432
# A themed icon keeps only opacity, so the fur is made solid and the features are cut out of it.
cat_alone | sed -e 's/#f08a3c/#fff/g; s/#3a2a22/#000/g' -e 's|</title>|&<mask id="cat">|' \
  -e 's|</svg>|</mask><rect width="512" height="512" mask="url(#cat)"/>&|' |
  launcher ic_launcher_monochrome 432
