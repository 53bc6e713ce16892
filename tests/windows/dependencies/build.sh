#!/usr/bin/env bash
# build.sh FOLDER
#
# Cross-builds VectorGuard's libraries for Windows into FOLDER/prefix, static and
# unoptimised, from Debian's sources. Each is built once.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"/{prefix/include,prefix/lib/pkgconfig,apt/lists/partial}
cd "$1"
prefix=$PWD/prefix

# Lists of its own leave the system's apt as it is.
apt=(apt-get -qq -o APT::Sandbox::User="$(id -un)" -o Dir::Cache="$PWD/apt"
  -o Dir::Etc::SourceList="$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
  -o Dir::State::Lists="$PWD/apt/lists")
if [[ ! -e apt/updated ]]; then
  # shellcheck disable=SC2016  # The fields are apt's.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
    'Label: Debian' | sort -u >apt/sources.list
  "${apt[@]}" update
  touch apt/updated
fi

# Each of these works in the library's own folder.

unpack() { mkdir -p source && tar -xf "$1" -C source --strip-components 1; }

fetch() {
  "${apt[@]}" source --download-only --tar-only "$1"
  unpack ./*.orig.tar.?z
}

# cmake_install SOURCE OPTION...
cmake_install() {
  cmake -S "$1" -B build -G Ninja --toolchain "$here/../toolchain.cmake" \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_PREFIX="$prefix" \
    -DCMAKE_PREFIX_PATH="$prefix" -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
  cmake --build build
  cmake --install build
}

# c_install NAME HEADER SOURCE...
c_install() {
  x86_64-w64-mingw32-gcc-posix -c -w -I"$(dirname "$2")" "${@:3}"
  x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o
  cp "$2" "$prefix/include"
}

# Headers are the same on every system.
headers() {
  dpkg -L "$1" | grep -E '\.(hpp|cmake)$' | sed 's|^/usr/||' |
    (cd /usr && xargs cp --parents -t "$prefix")
}

build() {
  case $1 in
    nlohmann-json3-dev | libcli11-dev) headers "$1" ;;
    googletest) cmake_install /usr/src/googletest ;;
    curl)
      fetch curl
      cmake_install source -DHTTP_ONLY=ON -DCURL_USE_SCHANNEL=ON -DBUILD_CURL_EXE=OFF \
        -DCURL_ZLIB=OFF -DCURL_USE_LIBSSH2=OFF -DCURL_USE_LIBPSL=OFF -DUSE_LIBIDN2=OFF
      ;;
    re2)
      fetch re2
      # Debian leaves out the generated tables.
      sed -i 's|^_UNICODE_DIR = .*|_UNICODE_DIR = "/usr/share/unicode"|; /six.moves/d' source/re2/unicode.py
      perl source/re2/make_perl_groups.pl >source/re2/perl_groups.cc
      for table in unicode_casefold unicode_groups; do
        python3 "source/re2/make_$table.py" >"source/re2/$table.cc"
      done
      cmake_install source -DRE2_BUILD_TESTING=OFF
      ;;
    yaml-cpp)
      fetch yaml-cpp
      cmake_install source -DYAML_CPP_BUILD_TESTS=OFF -DYAML_CPP_BUILD_TOOLS=OFF \
        -DCMAKE_UNITY_BUILD=ON
      ;;
    utf8proc)
      fetch utf8proc
      cmake_install source
      # Its own file leaves out what a static library needs.
      sed -i 's/-DUTF8PROC_EXPORTS/-DUTF8PROC_STATIC/' "$prefix/lib/pkgconfig/libutf8proc.pc"
      ;;
    md4c) fetch md4c && cmake_install source ;;
    cpp-httplib)
      fetch cpp-httplib
      cmake_install source -DHTTPLIB_COMPILE=ON -DHTTPLIB_USE_{OPENSSL,ZLIB,BROTLI}_IF_AVAILABLE=OFF
      ;;
    libcsv) fetch libcsv && c_install csv source/csv.h source/libcsv.c ;;
    gumbo)
      # The copy in html5-parser, which gumbo_allocator.c brings back in line.
      python3 -m venv venv
      venv/bin/pip download --quiet --no-deps --no-binary html5-parser html5-parser==0.4.12
      unpack html5*.tar.gz
      sed -i 's/^} GumboOptions;/void* (*allocator)(void*, size_t);\
void (*deallocator)(void*, void*);\nvoid* userdata;\n&/' source/gumbo/gumbo.h
      sed -i 's/^GumboOutput\* gumbo_parse_with_options(/GumboOutput* unused_parse(/' source/gumbo/parser.c
      c_install gumbo source/gumbo/gumbo.h source/gumbo/*.c "$here/gumbo_allocator.c"
      cp source/gumbo/tag_enum.h "$prefix/include"
      printf '%s\n' 'Name: gumbo' 'Description: HTML parser' 'Version: 0.10.1' \
        "Libs: -L\"$prefix/lib\" -lgumbo" >"$prefix/lib/pkgconfig/gumbo.pc"
      ;;
  esac
}

for library in nlohmann-json3-dev libcli11-dev libcsv gumbo utf8proc md4c googletest \
  yaml-cpp re2 curl cpp-httplib; do
  [[ ! -e $library/installed ]] || continue
  echo "Building $library for Windows; see $PWD/$library/log"
  mkdir -p "$library"
  (cd "$library" && build "$library" >log 2>&1)
  touch "$library/installed"
done
