#!/usr/bin/env bash
# check.sh WAY BUILD WORK
#
# Builds ./project in WORK with VectorGuard got in this WAY, and checks that its
# suite passes, fails when the application leaks, and leaves reports. BUILD is a
# finished build of VectorGuard. Exits 77 if this machine lacks what WAY needs.
set -euo pipefail

way=$1 build=$2 work=$3
here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
rm -rf "$work"
mkdir -p "$work"
cd "$work"

need() {
  command -v "$1" >/dev/null || { echo "Skipped: $1 is not installed" && exit 77; }
}

options=(-G Ninja)
config=()
case $way in
  deb)
    need dpkg-deb
    cpack --config "$build/CPackConfig.cmake" -B .
    dpkg-deb --extract vectorguard_*.deb root
    root/usr/bin/vectorguard list >/dev/null
    options+=(-DCMAKE_PREFIX_PATH="$work/root/usr")
    ;;
  multi_config)
    cmake --install "$build" --prefix "$work/prefix"
    options=(-G "Ninja Multi-Config" -DCMAKE_PREFIX_PATH="$work/prefix"
      "-DCMAKE_CROSSCOMPILING_EMULATOR=env;EMULATED=yes")
    config=(Debug)
    ;;
  subdirectory)
    need clang++
    options=(-G "Ninja Multi-Config" -DSUBDIRECTORY="$root" -DBUILD_SHARED_LIBS=ON
      -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS_DEBUG= -DVECTORGUARD_WERROR=ON)
    config=(Debug)
    ;;
  fetch_content)
    [[ -d /usr/src/googletest ]] || need /usr/src/googletest
    git init -q -b main origin
    cp -r "$root"/{CMakeLists.txt,cmake,include,src,suites} origin
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.invalid commit -qm Copy
    options+=(-DGIT_URL="file://$work/origin" -DGOOGLETEST=/usr/src/googletest)
    ;;
  conda)
    need micromamba
    # Some of conda-forge's packages cannot live under a path with a space.
    stack=$(mktemp -d)
    trap 'rm -rf "$stack"' EXIT
    micromamba create -qy -p "$stack/env" --override-channels -c conda-forge \
      cmake gtest gmock yaml-cpp re2 cli11 nlohmann_json
    micromamba list -p "$stack/env" | grep -wE 'cmake|gtest|yaml-cpp|re2'
    ln -s "$stack"/env/bin/{cmake,ctest} "$stack"
    export PATH=$stack:$PATH CMAKE_PREFIX_PATH=$work/prefix:$stack/env
    # Its libraries need its own libstdc++.
    export LDFLAGS="-L$stack/env/lib -Wl,-rpath,$stack/env/lib"
    cmake -S "$root" -B vectorguard -G Ninja -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=ON \
      -DCMAKE_BUILD_TYPE=None
    cmake --build vectorguard
    cmake --install vectorguard --prefix "$work/prefix"
    prefix/bin/vectorguard list >/dev/null
    grep -E '^(GTest|re2|yaml-cpp)_DIR' vectorguard/CMakeCache.txt | grep -c "$stack" | grep -qx 3
    ;;
esac

cmake -S "$here/project" -B build "${options[@]}"
cmake --build build ${config:+--config "${config[0]}"}

# expect pass|fail TEXT COMMAND...
expect() {
  local result=pass
  "${@:3}" >log 2>&1 || result=fail
  [[ $result == "$1" ]] && grep -qF -- "$2" log && return
  cat log
  echo "Expected this to $1 and print \"$2\": ${*:3}"
  exit 1
}

ctest=(ctest --test-dir build --output-on-failure -j2)
if ((${#config[@]})); then
  expect fail "name a configuration" "${ctest[@]}"
  expect fail "has not been built" "${ctest[@]}" -C Release
  ctest+=(-C debug)
fi
expect pass "2 of 2" "${ctest[@]}"
[[ $way != multi_config ]] || expect pass "EMULATED=yes" "${ctest[@]}" -V
expect fail "It is [protected.staff_code]" env SHOP_LEAKS=1 "${ctest[@]}" -L high
expect pass leaked cat build/vectorguard/security/latest.md
