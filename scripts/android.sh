# shellcheck shell=bash
# Builds the Android app, and installs it or gathers its packages in target/android.
source scripts/targets.sh

ANDROID_PROJECT=src-tauri/gen/android
ANDROID_OUTPUTS=$ANDROID_PROJECT/app/build/outputs
# The first to align libraries for the 16 KB pages of newer phones.
MIN_NDK=28

has_jdk() {
  at_least "$("${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1 | sed -n 's/^javac //p')" 17
}

has_ndk() {
  [[ -d $NDK_HOME/toolchains ]] &&
    at_least "$(sed -n 's/^Pkg.Revision *= *//p' "$NDK_HOME/source.properties")" "$MIN_NDK"
}

# Looks where Android Studio puts things, and lists all that is missing at once.
need_android_sdk() {
  local folder missing=''
  for folder in "${ANDROID_SDK_ROOT:-}" "$HOME/Android/Sdk" "$HOME/Library/Android/sdk" "${LOCALAPPDATA:-}/Android/Sdk"; do
    if [[ -z ${ANDROID_HOME:-} && -d $folder ]]; then export ANDROID_HOME=$folder; fi
  done
  if [[ -z ${NDK_HOME:-} ]]; then
    for folder in "${ANDROID_HOME:-}"/ndk/*; do export NDK_HOME=$folder; done
  fi

  for folder in '/Applications/Android Studio.app/Contents/jbr/Contents/Home' /opt/android-studio/jbr \
    "$HOME/android-studio/jbr" "${PROGRAMFILES:-}/Android/Android Studio/jbr"; do
    if [[ -d $folder ]] && ! has_jdk; then export JAVA_HOME=$folder; fi
  done

  has_jdk || missing+=$'\n  a JDK, 17 or newer, on PATH or in JAVA_HOME (Debian: default-jdk-headless)'
  [[ -d ${ANDROID_HOME:-} ]] ||
    missing+=$'\n  the Android SDK, in ANDROID_HOME (https://developer.android.com/studio)'
  [[ -d ${ANDROID_HOME:-}/platform-tools ]] || missing+=$'\n  its platform tools: sdkmanager platform-tools'
  has_ndk ||
    missing+=$'\n'"  its NDK, $MIN_NDK or newer, in NDK_HOME or ANDROID_HOME/ndk: sdkmanager 'ndk;29.0.13846066'"
  [[ -z $missing ]] || fail "install these, then run this again:$missing"
}

build_android() {
  need_node
  [[ -n ${ANDROID_KEYSTORE:-} || -f $ANDROID_PROJECT/keystore.properties ]] ||
    echo "dev: no release key is set, so this computer's debug key signs the app; see docs/releasing.md" >&2
  step npx tauri android build --config "$INSTALLER_CONFIG" --ci "$@" -- --locked
}

package_android() {
  need_targets aarch64-linux-android armv7-linux-androideabi i686-linux-android x86_64-linux-android
  build_android --apk --split-per-abi
  build_android --aab
  local flavor
  mkdir -p target/android
  for flavor in arm64 arm x86 x86_64; do
    cp "$ANDROID_OUTPUTS/apk/$flavor/release/app-$flavor-release.apk" "target/android/nine-lives-$flavor.apk"
  done
  cp "$ANDROID_OUTPUTS/bundle/universalRelease/app-universal-release.aab" target/android/nine-lives.aab
  ls target/android/*
}

# Builds for the attached phone's processor alone.
install_android() {
  local adb=$ANDROID_HOME/platform-tools/adb abi target triple flavor
  abi=$("$adb" shell getprop ro.product.cpu.abi | tr -d '\r') ||
    fail 'attach one phone with USB debugging on, choose one with ANDROID_SERIAL, or pass --build'
  case $abi in
    arm64-v8a) target=aarch64 triple=aarch64-linux-android flavor=arm64 ;;
    armeabi-v7a) target=armv7 triple=armv7-linux-androideabi flavor=arm ;;
    x86) target=i686 triple=i686-linux-android flavor=x86 ;;
    x86_64) target=x86_64 triple=x86_64-linux-android flavor=x86_64 ;;
    *) fail "the phone's processor, '$abi', is not one that Tauri builds for" ;;
  esac
  need_targets "$triple"
  build_android --apk --split-per-abi --target "$target"
  step "$adb" install -r "$ANDROID_OUTPUTS/apk/$flavor/release/app-$flavor-release.apk"
  step "$adb" shell am start -n app.ninelives.games/.MainActivity
}

run_android() {
  [[ $* == '' || $* == --build ]] || fail "android takes only --build, not '$*'"
  need_android_sdk
  need_system build-essential
  if (($#)); then package_android; else install_android; fi
}
