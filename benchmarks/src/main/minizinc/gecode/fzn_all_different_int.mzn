% Hands all-different to Gecode's own filter, whatever the age of its MiniZinc library.
predicate all_different_int(array[int] of var int: x);
predicate fzn_all_different_int(array[int] of var int: x) = all_different_int(x);
