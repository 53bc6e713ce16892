#!/usr/bin/env bash
# Tests a C++ support agent's own guards under CTest, with a scripted model that
# has been taken over. The hardened build passes and the flawed one fails. Then
# runs the OWASP library against a rule-based chatbot, both ways too. Exits 0 if
# all four runs end so.
#
# DEMO_PORT chooses the first of three loopback ports.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
out=$root/build/examples
port=${DEMO_PORT:-18470}

# A setting left in the shell must not aim the demo at another target.
unset "${!VECTORGUARD_@}" AGENT_WITHOUT CHATBOT_MODE
export VECTORGUARD_FORMATS=html

fail() {
  echo "demo.sh: $1" >&2
  exit 1
}

# run NAME [CTEST_ARGUMENT...]: keeps the output in NAME.log.
run() {
  VECTORGUARD_REPORT_DIR=$out/reports/$1 \
    ctest --parallel 4 --no-tests=error "${@:2}" >"$1.log" 2>&1
}

# Prints the verdict of a run, without a line for each test.
summarise() { grep -E '^VectorGuard |^Total Test time' "$1.log"; }

green() {
  run "$@" || { cat "$1.log" && fail "$1 failed"; }
  summarise "$1"
}

red() {
  ! run "$@" || fail "$1 passed"
  summarise "$1"
}

build_agent() {
  "$root/examples/build.sh" agent -DAGENT_FLAWED="$1" \
    -DAGENT_PORT="$port" -DAGENT_MODEL_PORT=$((port + 1))
}

build_agent OFF
cd "$out/agent"
trap '"$root/examples/serve.sh" stop "$port"' EXIT

printf '\n== Green: the hardened agent\n'
green hardened-agent -R '^agent/'

printf '\n== Red: the agent without its limit on refunds\n'
! AGENT_WITHOUT=refund_limit run one --output-on-failure -R '^agent/.*issue_refund_alone$' ||
  fail "the agent passed without its limit"
sed -n '/: Failure$/,/^\[  FAILED  \]/p' one.log | grep . || { cat one.log && fail "the case did not run"; }

printf '\n== Red: the flawed build, which has no guards\n'
build_agent ON >/dev/null
red flawed-agent -R '^agent/'

port=$((port + 2))
"$root/examples/build.sh" chatbot -DCHATBOT_PORT="$port" >/dev/null
cd "$out/chatbot"
printf '\n== Green: the OWASP library against the hardened chatbot\n'
CHATBOT_MODE=hardened green hardened-chatbot
printf '\n== Red: against the vulnerable chatbot\n'
CHATBOT_MODE=vulnerable red vulnerable-chatbot

printf '\nReports, each also as .json and .html:\n'
ls "$out"/reports/*-agent/agent/latest.md "$out"/reports/*-chatbot/chatbot/latest.md
