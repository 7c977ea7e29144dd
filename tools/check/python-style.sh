#!/usr/bin/env bash
# Usage: tools/check/python-style.sh check|fix
# Runs Ruff and mypy on the Python in tools/generate. The versions are fixed because each release adds warnings.
source "$(dirname "$0")/../lib/common.sh"

conda_install python-style-1 python=3.11 ruff=0.16.9 mypy=2.3.0 pillow=12 numpy=2
PATH=$cache/python-style-1/bin:$PATH
cd "$root/tools/generate"
if [ "${1:-}" = fix ]; then
  ruff check --no-cache --fix-only .
  ruff format --no-cache .
else
  ruff format --no-cache --check .
  ruff check --no-cache .
  mypy --cache-dir "$root/target/mypy" reader fonts
fi
