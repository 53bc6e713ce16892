#!/usr/bin/env bash
# run.sh [--rounds N] [--garak PYTHON]
#
# Measures a release build beside curl, against a mock model on loopback, and
# prints the tables of docs/speed.md. Run it on an idle machine.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=$PWD/build/bench

{
  cmake/install-packages.sh build test
  cmake --preset release
  cmake --build --preset release --target vectorguard vectorguard_cli bench_model
  cmake --install build/release --prefix "$out/prefix"
  cmake -S tests/bench/project -B "$out/project" -G Ninja \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH="$out/prefix"
  cmake --build "$out/project"
} >&2

unset "${!VECTORGUARD_@}"
python3 tests/bench/speed.py build/release/tests/bench_model "$out/project" "$@"
