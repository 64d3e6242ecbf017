include "csp.mzn";

predicate fzn_inverse(array[int] of var int: f, array[int] of var int: invf) =
  csp_inverse(f, csp_first(index_set(f)), invf, csp_first(index_set(invf)));
