# Finds or installs the JDK, Gradle, the Android SDK and the NDK.
# shellcheck shell=bash
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Robolectric's Android 16 needs 21, and this Gradle runs on nothing after 25.
oldest_jdk=21
newest_jdk=25

# use_jdk [LIBRARY]
# Exports JAVA_HOME. LIBRARY names a file that the JDK's lib folder must hold.
use_jdk() {
  local home version
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* {,"$HOME"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    "$HOME"/.sdkman/candidates/java/* /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "/Applications/Android Studio.app/Contents/jbr/Contents/Home" /opt/android-studio/jbr; do
    [[ -x $home/bin/javac && -f $home/release && -e $home/lib/${1:-} ]] || continue
    version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$home/release")
    if ((version >= oldest_jdk && version <= newest_jdk)); then
      export JAVA_HOME=$home
      return
    fi
  done
  conda_install "jdk-$newest_jdk" "openjdk=$newest_jdk"
  export JAVA_HOME=$cache/jdk-$newest_jdk/lib/jvm
}

# Sets $gradle to the version that the wrapper names. conda-forge's copy is preferred where it is at hand,
# because it also works on networks that reach only package registries.
use_gradle() {
  local version
  version=$(sed -n 's/^distributionUrl=.*gradle-\(.*\)-bin.zip/\1/p' "$root/android/gradle/wrapper/gradle-wrapper.properties")
  gradle=$root/android/gradlew
  if has micromamba; then
    conda_install "gradle-$version" --no-deps "gradle=$version"
    gradle=$cache/gradle-$version/bin/gradle
  fi
}

# Exports ANDROID_HOME if the developer has an SDK, and fails otherwise.
find_sdk() {
  local sdk studio_sdk=
  if [ -f "$root/android/local.properties" ]; then
    studio_sdk=$(sed -n 's/^sdk\.dir=//p' "$root/android/local.properties")
  fi
  for sdk in "$studio_sdk" "${ANDROID_HOME:-}" "${ANDROID_SDK_ROOT:-}" "$HOME/Library/Android/sdk" "$HOME/Android/Sdk"; do
    if [ -n "$sdk" ] && { [ -d "$sdk/platforms" ] || [ -d "$sdk/licenses" ]; }; then
      export ANDROID_HOME=$sdk
      return
    fi
  done
  return 1
}

# Exports ANDROID_HOME as a stand-in. Call use_jdk and use_gradle first.
use_stand_in_sdk() {
  local name
  name=stand-in-sdk-$(cat "$root"/tools/stand-in/sdk/*.{java,kts} | fingerprint)
  install_once "$name" build_stand_in_sdk
  export ANDROID_HOME=$cache/$name
  # The Android plugin refuses to choose between two SDKs.
  unset ANDROID_SDK_ROOT
}

build_stand_in_sdk() {
  # Built in a copy, so that Gradle leaves nothing in tools/.
  mkdir -p "$1"
  cp -R "$root/tools/stand-in/sdk" "$1/builder"
  "$gradle" --project-dir "$1/builder" --no-daemon writeSdk "-Psdk=$1" >&2
  rm -rf "$1/builder"
}

# Sets $ndk_bin to the folder of the NDK's linkers and ELF tools: the developer's, or else a stand-in.
use_ndk() {
  local ndk newest_in_sdk='' name
  if find_sdk && [ -d "$ANDROID_HOME/ndk" ]; then
    newest_in_sdk=$(printf '%s\n' "$ANDROID_HOME"/ndk/* | sort | tail -n 1)
  fi
  for ndk in "${ANDROID_NDK_HOME:-}" "${ANDROID_NDK_ROOT:-}" "$newest_in_sdk"; do
    for ndk_bin in "$ndk"/toolchains/llvm/prebuilt/*/bin; do
      if [ -d "$ndk_bin" ]; then return; fi
    done
  done
  say "No Android NDK found: linking with a stand-in (see docs/android.md)"
  use_llvm
  name=stand-in-ndk-$(fingerprint <"$root/tools/stand-in/ndk.sh")
  install_once "$name" "$root/tools/stand-in/ndk.sh" "$llvm_bin"
  ndk_bin=$cache/$name/bin
}

# Sets $llvm_bin to a folder with clang, lld and LLVM's tools.
use_llvm() {
  conda_install llvm-19 clang=19 lld=19 llvm-tools=19
  llvm_bin=$cache/llvm-19/bin
}
