include "csp.mzn";

predicate fzn_regular_nfa(
  array[int] of var int: x, int: Q, int: S, array[int, int] of set of int: d, int: q0,
  set of int: F
) =
  csp_regular(x, csp_moves(d), q0, F);
