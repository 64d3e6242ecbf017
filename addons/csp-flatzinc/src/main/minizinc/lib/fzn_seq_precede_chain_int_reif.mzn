include "csp.mzn";

predicate fzn_seq_precede_chain_int_reif(array[int] of var int: X, var bool: holds) =
  holds <-> (
    forall(x in X)(x <= length(X)) /\
    csp_precedence([value | value in 1..length(X)], X));
