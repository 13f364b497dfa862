#!/usr/bin/env bash
# Installs the APK $1 on the running emulator, opens a game, and leaves it again with Back.
# No pipefail: grep stops reading at its first match.
set -eu

# Prints the accessibility node whose text starts with $1, once the screen has one.
await_text() {
  for _ in {1..30}; do
    adb exec-out uiautomator dump /dev/tty | tr '>' '\n' | grep -E -m1 "(text|content-desc)=\"$1" && return
    sleep 2
  done
  adb logcat -d -t 300 >&2
  echo "The screen never showed '$1'." >&2
  return 1
}

tap_text() {
  local node left top right bottom
  node=$(await_text "$1")
  read -r left top right bottom < <(sed 's/.*bounds="\([^"]*\)".*/\1/; s/[][,]/ /g' <<<"$node")
  adb shell input tap $(((left + right) / 2)) $(((top + bottom) / 2))
}

adb install -r "$1"
adb shell am start -W -n app.ninelives.games/.MainActivity
# The home screen is drawn only once Rust has answered the page.
tap_text 'Trap the Cat'
await_text 'Undo'
adb shell input keyevent KEYCODE_BACK
await_text 'Minesweeper'
