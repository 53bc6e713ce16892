#!/usr/bin/env bash
# run.sh [--all] [CMAKE_ARGUMENT...]
#
# Installs missing packages, builds in build/release and runs the tests. --all
# adds the slow ones, which build VectorGuard again in each way that users can.
set -euo pipefail
cd "$(dirname "$0")/.."

selection=(--label-exclude '^slow$')
if [[ ${1:-} == --all ]]; then
  selection=()
  shift
fi
jobs=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$jobs}

# A setting left in the shell must not aim a test at another target.
unset "${!VECTORGUARD_@}"

cmake/install-packages.sh build test
cmake --preset release "$@"
cmake --build --preset release
ctest --test-dir build/release --parallel "$jobs" --output-on-failure \
  --no-tests=error "${selection[@]}"
