# shellcheck shell=bash
# Sourced by .ci/run: times its stages, and runs one job at a time beside them.

logs=$(mktemp -d)
background="" may_be_stopped=false

# stage NAME COMMAND...
stage() {
  local name=$1
  shift
  echo "== $name"
  echo "$name" >"$logs/unfinished.$BASHPID"
  # In a subshell, so that the time of a background job that ends meanwhile is not counted.
  (
    TIMEFORMAT=$(printf '%-20s' "$name")$'\t%0R\t%0U\t%0S'
    set +e # So that a stage that fails has its time too.
    { time until_a_failure "$@" 2>&3 3>&-; } 3>&2 2>>"$logs/times"
  )
  rm "$logs/unfinished.$BASHPID"
}

until_a_failure() (
  set -e
  "$@"
)

# in_background COMMAND...: its output is kept until wait_for_background.
in_background() {
  set -m # Gives the job a process group, by which all of it can be stopped.
  "$@" </dev/null &>"$logs/background" &
  set +m
  background=$! may_be_stopped=false
}

# in_spare_time COMMAND...: the same at the lowest priority, so that it does not slow a test down.
in_spare_time() {
  in_background at_lowest_priority "$@"
  may_be_stopped=true
}

at_lowest_priority() {
  renice -n 19 -p "$BASHPID" >/dev/null
  "$@"
}

wait_for_background() {
  local status=0
  wait "$background" || status=$?
  background=""
  cat "$logs/background"
  return "$status"
}

finish() {
  local status=$?
  if [ -n "$background" ]; then
    # An installation is left to finish, since apt must be repaired by hand if it is stopped.
    if $may_be_stopped; then kill -- "-$background" 2>/dev/null || true; fi
    wait "$background" || true
    rm -f "$logs/unfinished.$background"
  fi
  echo
  echo "stage                   seconds  processor seconds"
  touch "$logs/times"
  awk -F '\t' -v all=$SECONDS '{ printf "%s %10d %18d\n", $1, $2, $3 + $4; processor += $3 + $4 }
    END { printf "%-20s %10d %18d\n", "all (some overlap)", all, processor }' "$logs/times"
  [ "$status" -eq 0 ] || echo "Failed in: $(cat "$logs"/unfinished.* 2>/dev/null)"
  rm -r "$logs"
}
trap finish EXIT
