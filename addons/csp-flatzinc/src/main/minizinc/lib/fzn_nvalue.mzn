include "csp.mzn";

predicate fzn_nvalue(var int: n, array[int] of var int: x) =
  csp_nvalue(x, n);
