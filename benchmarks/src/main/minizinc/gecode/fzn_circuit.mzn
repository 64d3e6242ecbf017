% Hands circuit to Gecode's own filter, whatever the age of its MiniZinc library.
predicate gecode_circuit(int: offset, array[int] of var int: x);
predicate fzn_circuit(array[int] of var int: x) = gecode_circuit(min(index_set(x)), x);
