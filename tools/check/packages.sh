#!/usr/bin/env bash
# Usage: tools/check/packages.sh APK BUNDLE BINDINGS AAPT2 CLASSPATH
# Checks in the release APK and App Bundle what running their code cannot show. Gradle's :shipped:checkPackages
# calls it, with the folder of the Kotlin bindings and a class path that holds bundletool and apksig.
source "$(dirname "$0")/../lib/android.sh"

[ $# -eq 5 ] || fail "Usage: $0 APK BUNDLE BINDINGS AAPT2 CLASSPATH"
apk=$1 bundle=$2 bindings=$3 aapt2=$4 classpath=$5

largest_download=5000000
largest_apk=10000000
page_size=16384
abis=(arm64-v8a armeabi-v7a x86_64)
libraries=(libcalcudoku.so libjnidispatch.so libandroidx.graphics.path.so)
# AndroidX declares this for the app's own broadcasts. The player is never asked for it.
own_permission=app.calcudoku.DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION

passed=0 failed=0

# expect CLAIM COMMAND...
expect() {
  if "${@:2}"; then
    echo "ok      $1"
    passed=$((passed + 1))
  else
    echo "FAILED  $1"
    failed=$((failed + 1))
  fi
}

# Nothing is never the same as nothing: it means that a tool's output was misread.
same() { [ -n "$1" ] && diff <(echo "$1") <(echo "$2"); }

bundletool() { java -cp "$classpath" com.android.tools.build.bundletool.BundleToolMain "$@"; }

files_in() { (cd "$1" && find . -type f | sort); }

sections_of() { "$ndk_bin/llvm-readelf" --section-headers "$1" | grep -Eo ' \.[a-z_.]+' | tr -d ' '; }

build_id_of() { "$ndk_bin/llvm-readelf" --notes "$1" | sed -n 's/.*Build ID: //p'; }

has_aligned_segments() {
  local alignment
  alignment=$("$ndk_bin/llvm-readelf" --program-headers "$1" | awk '$1 == "LOAD" { print $NF }' | sort -u)
  [ -n "$alignment" ] && ((alignment >= page_size))
}

check_sizes() {
  local size
  size=$(($(wc -c <"$apk")))
  expect "the APK, at $size bytes, is within $largest_apk" test "$size" -le $largest_apk
  bundletool build-apks --bundle="$bundle" --aapt2="$aapt2" --output="$work/splits.apks" >/dev/null
  size=$(bundletool get-size total --apks="$work/splits.apks" | tr -d '\r' | sed -n '2s/.*,//p')
  expect "the largest download, at $size bytes, is within $largest_download" test "$size" -le $largest_download
}

check_manifests() {
  expect "the APK asks for no permission" same $own_permission \
    "$("$aapt2" dump permissions "$apk" | sed -n "s/^uses-permission.* name='\([^']*\)'.*/\1/p")"
  expect "the bundle asks for no permission" same $own_permission \
    "$(bundletool dump manifest --bundle="$bundle" --xpath="//*[starts-with(name(), 'uses-permission')]/@android:name")"
}

check_signatures() {
  expect "the APK's signature verifies, and the bundle has the same key" same \
    "$(java -cp "$classpath" "$root/tools/check/PrintApkSigner.java" "$apk")" \
    "$(keytool -printcert -jarfile "$bundle" | sed -n 's/.*SHA256: //p')"
}

check_contents() {
  local abi
  expect "the APK has each library for exactly the three ABIs" same "$(files_in "$work/apk/lib")" \
    "$(for abi in "${abis[@]}"; do printf '%s\n' "${libraries[@]/#/./$abi/}"; done | sort)"
  expect "the bundle has the APK's libraries" diff -r "$work/apk/lib" "$work/bundle/base/lib"
  expect "the bundle has the APK's code" same "$(cat "$work"/apk/*.dex | cksum)" "$(cat "$work"/bundle/base/dex/* | cksum)"
}

check_libraries() {
  local library=$work/apk/lib/$1/libcalcudoku.so name called exported
  local symbols=$work/bundle/BUNDLE-METADATA/com.android.tools.build.debugsymbols/$1/libcalcudoku.so.sym
  for name in "${libraries[@]}"; do
    expect "$1: $name is aligned to 16 KB" has_aligned_segments "$work/apk/lib/$1/$name"
  done
  called=$(grep -rEho 'external fun \w+' "$bindings" | cut -d ' ' -f 3 | sort -u)
  exported=$("$ndk_bin/llvm-nm" --dynamic --defined-only --just-symbol-name "$library" | sort)
  expect "$1: the core exports all that the bindings call" same "$called" "$(comm -12 <(echo "$called") <(echo "$exported"))"
  expect "$1: the core is stripped" same .dynsym "$(sections_of "$library" | grep -E 'sym|debug')"
  expect "$1: the bundle names the core's functions" grep -q ' calcudoku::' <("$ndk_bin/llvm-nm" --demangle "$symbols")
  expect "$1: those names are of this build" same "$(build_id_of "$library")" "$(build_id_of "$symbols")"
}

use_jdk
use_ndk
PATH=$JAVA_HOME/bin:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/apk" "$work/bundle"
(cd "$work/apk" && jar --extract) <"$apk"
(cd "$work/bundle" && jar --extract) <"$bundle"

check_sizes
check_manifests
check_signatures
check_contents
for abi in "${abis[@]}"; do check_libraries "$abi"; done
echo "Packages: $passed passed, $failed failed"
[ $failed -eq 0 ]
