include "csp.mzn";

predicate fzn_table_bool_reif(
  array[int] of var bool: x, array[int, int] of bool: t, var bool: holds
) =
  holds <-> (
    if length(x) = 0 then true
    else csp_table([bool2int(b) | b in x], [bool2int(b) | b in t])
    endif);
