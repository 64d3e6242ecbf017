include "csp.mzn";

predicate fzn_subcircuit(array[int] of var int: x) =
  csp_subcircuit(x, csp_first(index_set(x)));
