include "csp.mzn";

predicate fzn_subcircuit_reif(array[int] of var int: x, var bool: holds) =
  holds <-> csp_subcircuit(x, csp_first(index_set(x)));
