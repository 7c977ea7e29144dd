#!/usr/bin/env bash
# Trains the network that reads clues in pictures, on one core. docs/scanning.md says how long that takes.
source "$(dirname "$0")/../lib/npm.sh"

conda_install reader-tools-1 python=3.12 pytorch-cpu=2.13.0 pillow=12.3.0 numpy=2.5.4
fonts=reader-fonts-$(fingerprint <"$root/tools/generate/reader/fonts.txt")
read -r -d '' -a packages <"$root/tools/generate/reader/fonts.txt" || true
npm_install "$fonts" "${packages[@]}"
PYTHONDONTWRITEBYTECODE=1 "$cache/reader-tools-1/bin/python" "$root/tools/generate/reader/train.py" \
  "$cache/$fonts/node_modules/@fontsource" "$root/core/scan/weights.generated.bin"
