#!/usr/bin/env bash
# Makes the files in fonts/ again, with the characters that every language draws.
source "$(dirname "$0")/../lib/npm.sh"

conda_install fonttools-4 python=3.12 fonttools=4
npm_install board-fonts-1 @expo-google-fonts/inter@0.4.3 @expo-google-fonts/noto-sans-jp@0.4.3
"$cache/fonttools-4/bin/python" "$root/tools/generate/fonts/cut.py" "$cache/board-fonts-1/node_modules/@expo-google-fonts" "$root"
