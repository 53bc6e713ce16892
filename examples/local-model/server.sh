#!/usr/bin/env bash
# server.sh PORT
#
# Fetches the model, starts its server, and writes target.yaml in the current
# folder. With VECTORGUARD_BASE_URL set, it fetches and starts nothing.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
port=${1:?usage: server.sh PORT}

# write_target [SED_ARGUMENT...]
write_target() {
  sed -e "s|@LOCAL_MODEL_PORT@|$port|" "$@" "$here/target.yaml.in" >target.yaml
}

if [[ -n ${VECTORGUARD_BASE_URL:-} ]]; then
  write_target
  echo "Using the server in VECTORGUARD_BASE_URL"
  exit
fi

paths=$("$here/setup.sh")
{ read -r server && read -r model; } <<<"$paths"
name=$(basename "$model" .gguf)
# The reports then name the model that really answered.
write_target -e "s|^  model: .*|  model: $name|"

options=(--jinja --parallel 4 --ctx-size 16384)
[[ $name != SmolLM2* ]] || options+=(--chat-template-file "$here/chat_template.jinja")
# Its idle threads sleep, so that they leave the processor to the tests.
OMP_WAIT_POLICY=passive "$here/../serve.sh" start "$port" "$server" --poll 0 \
  --model "$model" --alias "$name" --host 127.0.0.1 --port "$port" "${options[@]}"
echo "Serving $name on port $port"
