#!/usr/bin/env bash
# applications.sh VECTORGUARD sdks|frameworks
#
# Runs builtin:guards against agents on the official SDKs, or on LangGraph and
# pydantic-ai, which it installs from PyPI in a cached environment. Exits 77 if
# they cannot be installed.
set -euo pipefail

case ${2:-} in
  sdks) tests=SdkTest packages=(openai anthropic) ;;
  frameworks) tests=FrameworkTest
    packages=(langchain langchain-openai langgraph 'pydantic-ai-slim[openai]') ;;
  *) echo "usage: applications.sh VECTORGUARD sdks|frameworks" >&2 && exit 2 ;;
esac

venv=${XDG_CACHE_HOME:-$HOME/.cache}/vectorguard/$2
if [[ ! -f $venv/ready ]]; then
  python3 -m venv "$venv" || exit 77
  "$venv/bin/pip" install --quiet --disable-pip-version-check "${packages[@]}" || exit 77
  touch "$venv/ready"
fi
exec "$venv/bin/python" -B "$(dirname "$0")/applications_test.py" "$(realpath "$1")" "$tests"
