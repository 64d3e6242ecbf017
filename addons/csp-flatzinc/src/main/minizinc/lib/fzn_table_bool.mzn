include "csp.mzn";

predicate fzn_table_bool(array[int] of var bool: x, array[int, int] of bool: t) =
  if length(x) = 0 then true
  else csp_table([bool2int(b) | b in x], [bool2int(b) | b in t])
  endif;
