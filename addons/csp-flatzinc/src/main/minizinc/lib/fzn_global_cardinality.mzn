include "csp.mzn";

% The sum matters only if a value is listed twice.
predicate fzn_global_cardinality(
  array[int] of var int: x, array[int] of int: cover, array[int] of var int: counts
) =
  csp_cardinality(x, cover, counts) /\
  if card(array2set(cover)) < length(cover) then sum(counts) <= length(x) else true endif;
