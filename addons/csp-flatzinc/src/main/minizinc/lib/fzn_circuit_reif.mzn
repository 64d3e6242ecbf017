include "csp.mzn";

predicate fzn_circuit_reif(array[int] of var int: x, var bool: holds) =
  holds <-> length(x) != 1 /\ csp_circuit(x, csp_first(index_set(x)));
