#!/usr/bin/env bash
# run.sh SECONDS NAME...
#
# Runs each <NAME>_fuzzer.cc for SECONDS under ASan and UBSan. Needs Clang and
# its runtime (Debian: clang libclang-rt-dev). The corpus, and any input that
# crashed, stay in build/fuzz.
set -euo pipefail
cd "$(dirname "$0")/../.."

seconds=${1:?usage: run.sh SECONDS NAME...}
cmake --preset fuzz >/dev/null
for name in "${@:2}"; do
  cmake --build --preset fuzz --target "${name}_fuzzer"
  corpus=build/fuzz/corpus/$name
  mkdir -p "$corpus"
  seeds=()
  [[ ! -d tests/fuzz/seeds/$name ]] || seeds=("tests/fuzz/seeds/$name")
  "build/fuzz/tests/${name}_fuzzer" -max_total_time="$seconds" -timeout=20 \
    -max_len=4096 -artifact_prefix="build/fuzz/$name-" "$corpus" "${seeds[@]}"
done
