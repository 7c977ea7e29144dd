#!/usr/bin/env bash
# Usage: tools/check/fuzz.sh SECONDS [text|backup|save|actions|pixels]...
# Fuzzes each target of tests/fuzz for so long. Inputs and any crash are kept in target/fuzz. It needs a C++ compiler.
source "$(dirname "$0")/../lib/rust.sh"

[ $# -ge 1 ] || fail "Usage: $0 SECONDS [TARGET...]"
seconds=$1
shift
[ $# -gt 0 ] || set -- text backup save actions pixels

cd "$root"
use_rust
host=$(rustc -vV | sed -n 's/^host: //p')
# The coverage that libFuzzer steers by, which stable Rust can emit. Naming the target keeps it out of build scripts.
coverage=(level=4 inline-8bit-counters pc-table trace-compares)
RUSTFLAGS="-Cpasses=sancov-module ${coverage[*]/#/-Cllvm-args=-sanitizer-coverage-}" \
  cargo build --locked --profile fuzz --target "$host" --target-dir target/fuzz --no-default-features \
  --features fuzz,libfuzzer-sys/link_libfuzzer --example fuzz
for target in "$@"; do
  say "Fuzzing $target for $seconds seconds"
  corpus=target/fuzz/corpus/$target
  mkdir -p "$corpus"
  FUZZ_TARGET=$target FUZZ_CORPUS=$corpus "target/fuzz/$host/fuzz/examples/fuzz" "$corpus" \
    -max_total_time="$seconds" -timeout=60 -malloc_limit_mb=100 -artifact_prefix="target/fuzz/$target-"
done
