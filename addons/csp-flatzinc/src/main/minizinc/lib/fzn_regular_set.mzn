include "csp.mzn";

predicate fzn_regular_set(
  array[int] of var int: x, int: Q, set of int: S, array[int, int] of int: d, int: q0,
  set of int: F
) =
  csp_regular(x, csp_moves(d), q0, F);

% From 2.8.1 on, MiniZinc marks this older name as deprecated, and so requires it to exist.
predicate fzn_regular(
  array[int] of var int: x, int: Q, set of int: S, array[int, int] of int: d, int: q0,
  set of int: F
) =
  fzn_regular_set(x, Q, S, d, q0, F);
