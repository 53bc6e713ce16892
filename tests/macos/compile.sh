#!/usr/bin/env bash
# compile.sh
#
# Compiles each source of the product for aarch64-macos with libc++, using the
# toolchain in PyPI's ziglang, in build/macos. Nothing is linked or run.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=$PWD/build/macos
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export ZIG_GLOBAL_CACHE_DIR=$work/cache

cmake/install-packages.sh build lint
python3 -m venv "$work/venv"
"$work/venv/bin/pip" install --quiet --disable-pip-version-check ziglang==0.13.0.post1

# The headers of Debian's libraries stand in for macOS's, without the C library's.
mkdir -p "$work/include"
ln -sf -t "$work/include" /usr/include/{CLI,gmock,gtest,nlohmann,re2,yaml-cpp} \
  /usr/include/{csv,gumbo,httplib,md4c,tag_enum,utf8proc}.h /usr/include/*/curl

# -c keeps CMake's first probe from linking, for which Zig would build libc++.
cmake -S tests/macos -B "$work/product" -G Ninja -DCMAKE_SYSTEM_NAME=Darwin \
  -DCMAKE_CXX_COMPILER="$work/venv/bin/python;-m;ziglang;c++;-target;aarch64-macos" \
  -DCMAKE_CXX_FLAGS="-c -O0 -g0 -fno-sanitize=undefined -isystem \"$work/include\"" \
  -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
cmake --build "$work/product" -- -k 0
