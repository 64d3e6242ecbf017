include "csp.mzn";

predicate fzn_table_int_reif(array[int] of var int: x, array[int, int] of int: t, var bool: holds) =
  holds <-> (if length(x) = 0 then true else csp_table(x, array1d(t)) endif);
