# shellcheck shell=bash
# Builds the iOS app. Its Xcode project can be generated only on a Mac, so it is not committed.
source scripts/targets.sh

IOS_PROJECT=src-tauri/gen/apple

need_xcode() {
  local missing=''
  [[ $(uname -s) == Darwin ]] ||
    fail 'iOS apps build only on a Mac with Xcode. The web app installs on an iPhone too: see docs/web.md'
  xcrun --sdk iphoneos --show-sdk-path &>/dev/null ||
    missing+=$'\n  Xcode with its iOS platform, then: sudo xcode-select --switch /Applications/Xcode.app'
  on_path xcodegen || missing+=$'\n  XcodeGen: brew install xcodegen'
  on_path pod || missing+=$'\n  CocoaPods: brew install cocoapods'
  [[ -z $missing ]] || fail "install these, then run this again:$missing"
}

generate_xcode_project() {
  # The translated name goes in first, as the project lists the files that it finds.
  mkdir -p "$IOS_PROJECT/ninelives_iOS"
  cp -R src-tauri/ios/*.lproj "$IOS_PROJECT/ninelives_iOS"
  # Through the script in package.json, as Xcode will call Tauri back the way it was called here.
  step npm run tauri -- ios init --ci --skip-targets-install
  cp icons/ios/*.png "$IOS_PROJECT/Assets.xcassets/AppIcon.appiconset"
}

run_ios() {
  [[ $* == '' || $* == --build ]] || fail "ios takes only --build, not '$*'"
  need_xcode
  [[ $* == --build || -n ${APPLE_DEVELOPMENT_TEAM:-} ]] ||
    fail 'set APPLE_DEVELOPMENT_TEAM to the ID of the team that signs the app, or pass --build'
  need_targets aarch64-apple-ios
  # Xcode is handed PATH but not RUSTUP_TOOLCHAIN, so the chosen Rust must come first on it.
  PATH=$(rustc --print sysroot)/bin:$PATH
  need_node
  generate_xcode_project
  if (($#)); then
    step npx tauri ios build --config "$INSTALLER_CONFIG" --ci --no-sign -- --locked
  else
    step npx tauri ios run --config "$INSTALLER_CONFIG" --release --no-watch
  fi
}
