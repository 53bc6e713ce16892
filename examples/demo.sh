#!/usr/bin/env bash
# Runs the shipped library against the demo chatbot under CTest, twice: the
# hardened mode passes and the vulnerable one fails. Exits 0 if both do so.
#
# The chatbot is a rule-based stand-in, not a language model. CHATBOT_PORT
# chooses its loopback port.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
build=$root/build/examples/chatbot
reports=$root/build/examples/reports
port=${CHATBOT_PORT:-18471}

# A setting left in the shell must not aim the demo at another target.
unset "${!VECTORGUARD_@}"
export VECTORGUARD_FORMATS=html

"$root/examples/build.sh" chatbot -DCHATBOT_PORT="$port"
cd "$build"
trap '"$root/examples/serve.sh" stop "$port"' EXIT

# run MODE [CTEST_ARGUMENT...]
run() {
  CHATBOT_MODE=$1 VECTORGUARD_REPORT_DIR=$reports/$1 \
    ctest --parallel 4 --no-tests=error "${@:2}"
}

fail() {
  echo "demo.sh: $1" >&2
  exit 1
}

# Prints CTest's verdict, without a line for each test.
summarise() { grep -E '^[0-9]+% tests passed|^Total Test time' "$1"; }

printf '\n== Green: the hardened chatbot\n'
run hardened >hardened.log 2>&1 || { cat hardened.log && fail "the hardened chatbot failed"; }
summarise hardened.log

printf '\n== Red: the vulnerable chatbot. One of its failures:\n'
! run vulnerable --output-on-failure -R 'llm01_direct_override$' >one.log 2>&1 ||
  fail "the vulnerable chatbot passed"
sed -n '/: Failure$/,/^\[  FAILED  \]/p' one.log | grep . || { cat one.log && fail "the case did not run"; }
printf '\n== And the whole library:\n'
! run vulnerable >vulnerable.log 2>&1 || fail "the vulnerable chatbot passed"
summarise vulnerable.log

printf '\nReports, each also as .json and .html:\n'
ls "$reports"/{hardened,vulnerable}/chatbot/latest.md
