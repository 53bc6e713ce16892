#!/usr/bin/env bash
# run.sh [CMAKE_ARGUMENT...]
#
# Cross-builds VectorGuard and its libraries for Windows in build/windows, on
# Debian 12. Then runs under Wine the unit tests and a user's project.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$PWD/build/windows
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# A setting left in the shell must not aim a test at another target.
unset "${!VECTORGUARD_@}"

cmake/install-packages.sh build mingw wine
tests/windows/dependencies/build.sh "$work/dependencies"
cmake -S . -B "$work/product" -G Ninja --toolchain "$PWD/tests/windows/toolchain.cmake" \
  -DCMAKE_BUILD_TYPE=None -DCMAKE_PREFIX_PATH="$work/dependencies/prefix" \
  -DCMAKE_CROSSCOMPILING_EMULATOR=wine -DVECTORGUARD_WERROR=ON "$@"
cmake --build "$work/product"

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= LC_ALL=C.UTF-8
mkdir -p "$WINEPREFIX"
# Started by a test, Wine's services would hold that test's output open.
wineserver --persistent
trap 'wineserver --kill' EXIT
wineboot >"$work/wine.log" 2>&1
ctest=(ctest --test-dir "$work/product" --output-on-failure --no-tests=error)
GTEST_FILTER=-$(grep '^[A-Z]' tests/windows/left_out.txt | paste -sd:) \
  "${ctest[@]}" --label-regex '^unit$'
"${ctest[@]}" --tests-regex '^windows$'
