% Hands MiniZinc's globals to Gecode's own filters. The library that comes with Gecode 6.2 predates
% the names that MiniZinc now calls, so with it most globals are decomposed or fail to compile.
predicate array_bool_lq(array[int] of var bool: x, array[int] of var bool: y);
predicate array_bool_lt(array[int] of var bool: x, array[int] of var bool: y);
predicate array_int_lq(array[int] of var int: x, array[int] of var int: y);
predicate array_int_lt(array[int] of var int: x, array[int] of var int: y);
predicate cumulatives(array[int] of var int: s, array[int] of var int: d, array[int] of var int: r, var int: b);
predicate gecode_bin_packing_load(array[int] of var int: l, array[int] of var int: bin, array[int] of int: w, int: first);
predicate gecode_circuit(int: first, array[int] of var int: x);
predicate gecode_global_cardinality(array[int] of var int: x, array[int] of int: cover, array[int] of var int: counts);
predicate gecode_global_cardinality_closed(array[int] of var int: x, array[int] of int: cover, array[int] of var int: counts);
predicate gecode_member_int_reif(array[int] of var int: x, var int: y, var bool: b);
predicate gecode_nooverlap(array[int] of var int: x, array[int] of var int: w, array[int] of var int: y, array[int] of var int: h);
predicate gecode_precede(array[int] of var int: x, int: s, int: t);
predicate gecode_regular(array[int] of var int: x, int: Q, int: S, array[int] of int: d, int: q0, set of int: F);
predicate gecode_schedule_unary(array[int] of var int: s, array[int] of int: d);
predicate gecode_table_bool(array[int] of var bool: x, array[int] of bool: t);
predicate gecode_table_int(array[int] of var int: x, array[int] of int: t);
predicate inverse_offsets(array[int] of var int: f, int: f_first, array[int] of var int: g, int: g_first);

% Gecode knows these by names that the standard library has taken, so NATIVE_ is cut after compiling.
predicate NATIVE_all_different_int(array[int] of var int: x);
predicate NATIVE_all_equal_int(array[int] of var int: x);
predicate NATIVE_among(var int: n, array[int] of var int: x, set of int: v);
predicate NATIVE_at_least_int(int: n, array[int] of var int: x, int: v);
predicate NATIVE_at_most_int(int: n, array[int] of var int: x, int: v);
predicate NATIVE_count(array[int] of var int: x, var int: y, var int: c);
predicate NATIVE_global_cardinality_low_up(array[int] of var int: x, array[int] of int: cover, array[int] of int: low, array[int] of int: high);
predicate NATIVE_global_cardinality_low_up_closed(array[int] of var int: x, array[int] of int: cover, array[int] of int: low, array[int] of int: high);
predicate NATIVE_increasing_bool(array[int] of var bool: x);
predicate NATIVE_increasing_int(array[int] of var int: x);
predicate NATIVE_member_int(array[int] of var int: x, var int: y);
predicate NATIVE_nvalue(var int: n, array[int] of var int: x);

predicate fzn_all_different_int(array[int] of var int: x) = NATIVE_all_different_int(x);
predicate fzn_all_equal_int(array[int] of var int: x) = NATIVE_all_equal_int(x);
predicate fzn_among(var int: n, array[int] of var int: x, set of int: v) = NATIVE_among(n, x, v);
predicate fzn_at_least_int(int: n, array[int] of var int: x, int: v) = NATIVE_at_least_int(n, x, v);
predicate fzn_at_most_int(int: n, array[int] of var int: x, int: v) = NATIVE_at_most_int(n, x, v);
predicate fzn_increasing_bool(array[int] of var bool: x) = NATIVE_increasing_bool(x);
predicate fzn_increasing_int(array[int] of var int: x) = NATIVE_increasing_int(x);
predicate fzn_member_int(array[int] of var int: x, var int: y) = NATIVE_member_int(x, y);
predicate fzn_member_int_reif(array[int] of var int: x, var int: y, var bool: b) = gecode_member_int_reif(x, y, b);
predicate fzn_count_eq(array[int] of var int: x, var int: y, var int: c) = NATIVE_count(x, y, c);
predicate fzn_nvalue(var int: n, array[int] of var int: x) = NATIVE_nvalue(n, x);
predicate fzn_lex_less_bool(array[int] of var bool: x, array[int] of var bool: y) = array_bool_lt(x, y);
predicate fzn_lex_lesseq_bool(array[int] of var bool: x, array[int] of var bool: y) = array_bool_lq(x, y);
predicate fzn_lex_less_int(array[int] of var int: x, array[int] of var int: y) = array_int_lt(x, y);
predicate fzn_lex_lesseq_int(array[int] of var int: x, array[int] of var int: y) = array_int_lq(x, y);
predicate fzn_value_precede_int(int: s, int: t, array[int] of var int: x) = gecode_precede(x, s, t);
predicate fzn_value_precede_chain_int(array[int] of int: T, array[int] of var int: X) =
  forall(i in index_set(T) where i > min(index_set(T)))(gecode_precede(X, T[i - 1], T[i]));
predicate fzn_table_bool(array[int] of var bool: x, array[int, int] of bool: t) = gecode_table_bool(x, array1d(t));
predicate fzn_table_int(array[int] of var int: x, array[int, int] of int: t) = gecode_table_int(x, array1d(t));
predicate fzn_regular(array[int] of var int: x, int: Q, int: S, array[int, int] of int: d, int: q0, set of int: F) =
  gecode_regular(x, Q, S, array1d(d), q0, F);
predicate fzn_circuit(array[int] of var int: x) =
  let { int: shift = min(0, min(index_set(x))); } in
  gecode_circuit(min(index_set(x)) - shift, [next - shift | next in x]);
predicate fzn_inverse(array[int] of var int: f, array[int] of var int: invf) =
  inverse_offsets(f, min(index_set(invf)), invf, min(index_set(f)));
predicate fzn_cumulative(array[int] of var int: s, array[int] of var int: d, array[int] of var int: r, var int: b) =
  cumulatives(s, d, r, b);
predicate fzn_disjunctive(array[int] of var int: s, array[int] of var int: d) =
  forall(duration in d)(duration >= 0) /\ cumulatives(s, d, [1 | start in s], 1);
predicate fzn_disjunctive_strict(array[int] of var int: s, array[int] of var int: d) =
  if is_fixed(d) then gecode_schedule_unary(s, fix(d))
  else forall(i, j in index_set(s) where i < j)(s[j] >= s[i] + d[i] \/ s[i] >= s[j] + d[j]) /\ fzn_disjunctive(s, d)
  endif;
predicate fzn_diffn(array[int] of var int: x, array[int] of var int: y, array[int] of var int: dx, array[int] of var int: dy) =
  gecode_nooverlap(x, dx, y, dy);
predicate fzn_bin_packing_load(array[int] of var int: load, array[int] of var int: bin, array[int] of int: w) =
  gecode_bin_packing_load(load, bin, w, min(index_set(load)));
predicate fzn_global_cardinality(array[int] of var int: x, array[int] of int: cover, array[int] of var int: counts) =
  gecode_global_cardinality(x, cover, counts);
predicate fzn_global_cardinality_closed(array[int] of var int: x, array[int] of int: cover, array[int] of var int: counts) =
  gecode_global_cardinality_closed(x, cover, counts);
predicate fzn_global_cardinality_low_up(array[int] of var int: x, array[int] of int: cover, array[int] of int: lbound, array[int] of int: ubound) =
  NATIVE_global_cardinality_low_up(x, cover, lbound, ubound);
predicate fzn_global_cardinality_low_up_closed(array[int] of var int: x, array[int] of int: cover, array[int] of int: lbound, array[int] of int: ubound) =
  NATIVE_global_cardinality_low_up_closed(x, cover, lbound, ubound);
