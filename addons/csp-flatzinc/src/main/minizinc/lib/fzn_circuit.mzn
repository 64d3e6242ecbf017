include "csp.mzn";

% MiniZinc allows no node to follow itself, even a lone one.
predicate fzn_circuit(array[int] of var int: x) =
  length(x) != 1 /\ csp_circuit(x, csp_first(index_set(x)));
