#!/usr/bin/env bash
# Prints the CPU time of a release build of VectorGuard, beside that of
# GoogleTest and GoogleMock from Debian's sources. Run it on an idle machine.
set -euo pipefail
cd "$(dirname "$0")/../.."
out=$PWD/build/build-time

# cpu_seconds SOURCE_FOLDER
cpu_seconds() {
  rm -rf "$out"
  cmake -S "$1" -B "$out" -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF >&2
  command time -f '%U %S' -o "$out/time" cmake --build "$out" -j1 >&2
  awk '{print $1 + $2}' "$out/time"
}

cmake/install-packages.sh build test >&2
theirs=$(cpu_seconds /usr/src/googletest)
ours=$(cpu_seconds .)
awk -v a="$theirs" -v b="$ours" \
  'BEGIN {printf "GoogleTest %.0f s, VectorGuard %.0f s: %.1fx\n", a, b, b / a}'
