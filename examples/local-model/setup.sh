#!/usr/bin/env bash
# Fetches a small chat model and llama.cpp's server, unless they are cached, and
# prints two lines: the path of the server and the path of the model.
#
# Exits 77 if no model can be downloaded, and 1 on any other failure.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/vectorguard
qwen=$cache/Qwen2.5-0.5B-Instruct.gguf
smol=$cache/SmolLM2-135M-Instruct.gguf

fail() {
  echo "setup.sh: $1" >&2
  exit "${2:-1}"
}

# download REPOSITORY FILE: saves it in $work.
download() {
  echo "Downloading $2 of $1" >&2
  curl --fail --location --silent --show-error --retry 2 --connect-timeout 20 \
    --output "$work/$2" "https://huggingface.co/$1/resolve/main/$2"
}

fetch_model() {
  local file=qwen2.5-0.5b-instruct-q8_0.gguf
  if download Qwen/Qwen2.5-0.5B-Instruct-GGUF $file; then
    mv "$work/$file" "$qwen"
    return
  fi
  for file in config.json tokenizer.json tokenizer_config.json model.safetensors; do
    download HuggingFaceTB/SmolLM2-135M-Instruct $file ||
      fail "no model can be downloaded from huggingface.co" 77
  done
  echo "Converting it to GGUF" >&2
  { python3 -m venv "$work/venv" &&
    "$work/venv/bin/pip" install --quiet --disable-pip-version-check gguf safetensors &&
    "$work/venv/bin/python" "$here/to_gguf.py" "$work" "$work/model.gguf"; } >&2 ||
    fail "cannot convert the model"
  mv "$work/model.gguf" "$smol"
}

install_server() {
  local conda package=llama.cpp
  # Otherwise a machine with a GPU gets gigabytes of CUDA for a tiny model.
  [[ $OSTYPE != linux* ]] || package='llama.cpp=*=cpu*'
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    fail "put llama.cpp's llama-server on PATH, or install micromamba or conda"
  echo "Installing llama.cpp from conda-forge" >&2
  "$conda" create --yes --quiet --prefix "$cache/llama.cpp" --override-channels \
    --channel conda-forge "$package" >&2 || fail "cannot install llama.cpp"
}

command -v curl >/dev/null || fail "curl is not installed"
mkdir -p "$cache"
# A file reaches the cache only when it is whole.
work=$(mktemp -d "$cache/partial.XXXXXX")
trap 'rm -rf "$work"' EXIT

[[ -f $qwen || -f $smol ]] || fetch_model
server=$(command -v llama-server) || server=$cache/llama.cpp/bin/llama-server
[[ -x $server ]] || install_server

echo "$server"
if [[ -f $qwen ]]; then echo "$qwen"; else echo "$smol"; fi
