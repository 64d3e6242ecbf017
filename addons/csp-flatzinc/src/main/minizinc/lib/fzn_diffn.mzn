include "csp.mzn";

% Here even a rectangle of no area may not fall inside another.
predicate fzn_diffn(
  array[int] of var int: x, array[int] of var int: y, array[int] of var int: dx,
  array[int] of var int: dy
) =
  let { bool: filtered = csp_at_least(dx ++ dy, 0); } in
  if filtered then csp_disjoint(x, y, dx, dy) else true endif /\
  forall(
    i, j in index_set(x) where i < j /\ not (filtered /\ csp_at_least([dx[i], dy[i], dx[j], dy[j]], 1))
  )(
    csp_apart(x[i], dx[i], x[j], dx[j]) \/ csp_apart(y[i], dy[i], y[j], dy[j])
  );
