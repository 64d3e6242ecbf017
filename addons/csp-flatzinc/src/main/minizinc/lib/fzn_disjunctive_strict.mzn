include "csp.mzn";

% Here even a task of no duration may not fall inside another.
predicate fzn_disjunctive_strict(array[int] of var int: s, array[int] of var int: d) =
  csp_no_overlap(s, d) /\
  forall(i in index_set(s) where lb(d[i]) <= 0, j in index_set(s) where j != i)(
    s[j] >= s[i] + d[i] \/ s[i] >= s[j] + d[j]
  );
