include "csp.mzn";

predicate fzn_count_neq(array[int] of var int: x, var int: y, var int: c) =
  let { var 0..length(x): total; } in csp_count(x, y, total) /\ c != total;
