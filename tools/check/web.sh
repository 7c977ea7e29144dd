#!/usr/bin/env bash
# Usage: tools/check/web.sh style|fix|bench|hints SEED|play [PLAYWRIGHT_ARGUMENT...]
# Checks the browser shell. All but `fix` need `make web` first.
source "$(dirname "$0")/../lib/node.sh"
source "$(dirname "$0")/../lib/browsers.sh"

# The command makes the tests' puzzles, and imports their backups.
build_command() { "$root/tools/cargo.sh" build --quiet --locked --bin calcudoku; }

use_web_packages
cd "$root/web"
case ${1:-} in
  style)
    npx prettier --check .
    npx tsc
    npx eslint --max-warnings 0 .
    ;;
  fix) npx prettier --write --log-level warn . ;;
  play)
    use_chromium
    use_webkit
    build_command
    npx playwright test "${@:2}"
    ;;
  bench)
    use_chromium
    build_command
    npx tsx tests/bench.ts
    ;;
  hints)
    use_chromium
    build_command
    npx tsx tests/hint-screenshots.ts "$2"
    ;;
  *) fail "Usage: $0 style|fix|bench|hints SEED|play [PLAYWRIGHT_ARGUMENT...]" ;;
esac
