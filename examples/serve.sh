#!/usr/bin/env bash
# serve.sh start PORT COMMAND...   Returns once GET /health on PORT gives 200.
# serve.sh stop PORT
#
# The examples' CTest fixture: runs a server in the background. It keeps
# server.pid and server.log in the current folder.
set -euo pipefail

is_listening() { (exec 3<>"/dev/tcp/127.0.0.1/$port") 2>/dev/null; }

is_healthy() (
  exec 3<>"/dev/tcp/127.0.0.1/$port" &&
    printf 'GET /health HTTP/1.0\r\n\r\n' >&3 &&
    read -r -t 5 _ status _ <&3 && [[ $status == 200 ]]
) 2>/dev/null

stop() {
  # An interrupted ctest leaves the file behind. If nothing is listening, the
  # id in it may be another process's by now.
  if [[ -f server.pid ]] && is_listening && kill "$(<server.pid)" 2>/dev/null; then
    while is_listening; do sleep 0.05; done
  fi
  rm -f server.pid
}

start() {
  stop
  if is_listening; then
    echo "serve.sh: port $port is in use. The example's CMakeLists.txt says how to choose another." >&2
    exit 1
  fi
  # CTest waits for whoever holds a test's output open.
  "$@" </dev/null >server.log 2>&1 &
  echo $! >server.pid
  while kill -0 $! 2>/dev/null; do
    if is_healthy; then return; fi
    sleep 0.05
  done
  echo "serve.sh: the server ended before it was ready:" >&2
  tail server.log >&2
  exit 1
}

port=${2:-}
case ${1:-}:$# in
  start:[12]) ;;
  start:*) start "${@:3}"; exit ;;
  stop:2) stop; exit ;;
esac
echo "usage: serve.sh start PORT COMMAND... | stop PORT" >&2
exit 2
