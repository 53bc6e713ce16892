#!/usr/bin/env bash
# install-packages.sh build|test|lint|model|mingw|wine...
#
# Installs whichever packages of these groups are missing, on Debian or Ubuntu.
# Elsewhere it names them, and leaves it to CMake to say what it cannot find.
set -euo pipefail

packages=()
for group in "$@"; do
  case $group in
    build) packages+=(g++ cmake ninja-build pkg-config python3 libgtest-dev
      libgmock-dev libyaml-cpp-dev libcurl4-openssl-dev nlohmann-json3-dev
      libre2-dev libutf8proc-dev libmd4c-dev libmd4c-html0-dev libgumbo-dev
      libcli11-dev libcsv-dev libcpp-httplib-dev) ;;
    test) packages+=(git time file dpkg-dev openssl curl libbenchmark-dev
      python3-venv python3-jsonschema python3-yaml chromium) ;;
    lint) packages+=(clang clang-format clang-tidy shellcheck python3-venv) ;;
    model) packages+=(curl ca-certificates python3-venv) ;;
    mingw) packages+=(g++-mingw-w64-x86-64-posix) ;;
    wine) packages+=(wine wine64 lld-14 unicode-data python3-venv) ;;
    *) echo "install-packages.sh: unknown group '$group'" >&2 && exit 2 ;;
  esac
done

if ! command -v apt-get >/dev/null; then
  echo "This is not Debian or Ubuntu. Install your system's packages for:" >&2
  echo "  ${packages[*]}" >&2
  exit 0
fi

missing=()
for package in "${packages[@]}"; do
  status=$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null || true)
  [[ $status == installed* ]] || missing+=("$package")
done
((${#missing[@]})) || exit 0

echo "Installing ${missing[*]}"
as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
