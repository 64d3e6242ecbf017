include "csp.mzn";

predicate fzn_diffn_nonstrict(
  array[int] of var int: x, array[int] of var int: y, array[int] of var int: dx,
  array[int] of var int: dy
) =
  if csp_at_least(dx ++ dy, 0) then csp_disjoint(x, y, dx, dy)
  else
    forall(i, j in index_set(x) where i < j)(
      exists(size in [dx[i], dy[i], dx[j], dy[j]])(size = 0) \/
      csp_apart(x[i], dx[i], x[j], dx[j]) \/ csp_apart(y[i], dy[i], y[j], dy[j])
    )
  endif;
