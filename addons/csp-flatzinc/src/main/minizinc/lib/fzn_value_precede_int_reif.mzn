include "csp.mzn";

predicate fzn_value_precede_int_reif(int: s, int: t, array[int] of var int: x, var bool: holds) =
  holds <-> csp_chain([s, t], x);
