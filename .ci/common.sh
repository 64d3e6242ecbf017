# What the checks share. It moves to a scratch folder, which goes when the check ends.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# expect EXIT_CODE OUTPUT ERRORS COMMAND..., where OUTPUT and ERRORS are shell patterns.
expect() {
  local code=$1 output=$2 errors=$3 actual=0
  shift 3
  "$@" >"$scratch/output" 2>"$scratch/errors" || actual=$?
  if [[ $actual != "$code" || $(<"$scratch/output") != $output || $(<"$scratch/errors") != $errors ]]; then
    cat "$scratch/output" "$scratch/errors" >&2
    fail "$*: expected exit code $code, output '$output' and errors '$errors'; got $actual and the above"
  fi
}

# blocks LANGUAGE PAGE [N] prints a page's fenced blocks in that language, or only the Nth.
blocks() {
  awk -v opening='```'"$1" -v wanted="${3:-0}" '
    /^```/ { inside = !inside; chosen = inside && $0 == opening && (++n == wanted || !wanted); next }
    chosen' "$2"
}

# Saves a MiniZinc model, whose best objective is 13, and its data.
write_model() {
  cat >model.mzn <<'END'
include "alldifferent.mzn";
int: n;
array [1..n] of var 1..n: x;
constraint alldifferent(x);
solve maximize x[1] + 2 * x[2] + 2;
output ["best = \(x[1] + 2 * x[2] + 2)\n"];
END
  echo 'n = 4;' >data.dzn
}
