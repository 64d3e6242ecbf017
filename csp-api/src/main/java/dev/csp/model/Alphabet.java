package dev.csp.model;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The values of a {@link Var} and the numbers that stand for them. */
final class Alphabet<T> {
  /** A number that stands for no value. */
  static final int NO_CODE = -1;

  private final ImmutableMap<T, Integer> codes;
  private final ImmutableList<T> inCodeOrder;
  private final Domain domain;
  private final Codes modelCodes;

  /** Takes each value's number from {@code modelCodes}, entering those that are new. */
  Alphabet(Collection<T> values, Codes modelCodes) {
    this.modelCodes = modelCodes;
    this.codes = Maps.toMap(values, modelCodes::enter);
    this.inCodeOrder =
        codes.entrySet().stream()
            .sorted(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .collect(ImmutableList.toImmutableList());
    this.domain = Domain.copyOf(codes.values());
  }

  Domain domain() {
    return domain;
  }

  List<T> values() {
    return codes.keySet().asList();
  }

  void warnIfUnknown(T value, Var<T> user) {
    modelCodes.warnIfUnknown(value, user);
  }

  OptionalLong encode(T value) {
    Integer code = codes.get(value);
    return code == null ? OptionalLong.empty() : OptionalLong.of(code);
  }

  T decode(int code) {
    return inCodeOrder.get((int) domain.countBelow(code));
  }
}
