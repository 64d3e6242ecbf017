include "csp.mzn";

predicate array_var_int_element2d_nonshifted(
  var int: idx1, var int: idx2, array[int, int] of var int: x, var int: c
) =
  csp_element2d(
    idx1, csp_first(index_set_1of2(x)), idx2, csp_first(index_set_2of2(x)),
    card(index_set_2of2(x)), array1d(x), c);

predicate array_var_bool_element2d_nonshifted(
  var int: idx1, var int: idx2, array[int, int] of var bool: x, var bool: c
) =
  array_var_bool_element(
    csp_position(idx1, index_set_1of2(x), idx2, index_set_2of2(x)), array1d(x), c);

predicate array_var_float_element2d_nonshifted(
  var int: idx1, var int: idx2, array[int, int] of var float: x, var float: c
) =
  array_var_float_element(
    csp_position(idx1, index_set_1of2(x), idx2, index_set_2of2(x)), array1d(x), c);

predicate array_var_set_element2d_nonshifted(
  var int: idx1, var int: idx2, array[int, int] of var set of int: x, var set of int: c
) =
  array_var_set_element(
    csp_position(idx1, index_set_1of2(x), idx2, index_set_2of2(x)), array1d(x), c);

function var int: csp_position(var int: row, set of int: rows, var int: column, set of int: columns) =
  ((row - min(rows)) * card(columns) + column - min(columns) + 1) :: domain;
