#!/usr/bin/env bash
# build.sh EXAMPLE [CMAKE_ARGUMENT...]
#
# Installs missing packages, builds VectorGuard alone, installs it under
# build/examples/prefix, and builds the example against that, as a user would,
# in build/examples/EXAMPLE.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
out=$root/build/examples
example=${1:-}
if [[ -z $example || ! -f $root/examples/$example/CMakeLists.txt ]]; then
  echo "usage: build.sh agent|chatbot|local-model|retrieval [CMAKE_ARGUMENT...]" >&2
  exit 2
fi

groups=(build)
[[ $example != local-model ]] || groups+=(model)
"$root/cmake/install-packages.sh" "${groups[@]}"

echo "Building VectorGuard"
cmake -S "$root" -B "$out/vectorguard" -G Ninja --log-level=WARNING \
  -DBUILD_TESTING=OFF -DCMAKE_INSTALL_PREFIX="$out/prefix" >/dev/null
cmake --build "$out/vectorguard"
cmake --install "$out/vectorguard" >/dev/null

echo "Building examples/$example"
cmake -S "$root/examples/$example" -B "$out/$example" -G Ninja \
  -DCMAKE_PREFIX_PATH="$out/prefix" "${@:2}" >/dev/null
cmake --build "$out/$example"
