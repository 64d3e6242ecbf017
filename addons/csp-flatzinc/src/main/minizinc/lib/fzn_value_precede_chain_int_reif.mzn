include "csp.mzn";

predicate fzn_value_precede_chain_int_reif(
  array[int] of int: T, array[int] of var int: X, var bool: holds
) =
  holds <-> csp_chain(array1d(T), X);
