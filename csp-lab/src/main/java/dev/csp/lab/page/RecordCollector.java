package dev.csp.lab.page;

import com.samskivert.mustache.BasicCollector;
import com.samskivert.mustache.Mustache.VariableFetcher;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads records from inside this module, so that no package need be opened to Mustache. */
final class RecordCollector extends BasicCollector {
  @Override
  public @Nullable VariableFetcher createFetcher(Object context, String name) {
    if (!(context instanceof Record)) {
      return super.createFetcher(context, name);
    }
    for (RecordComponent component : context.getClass().getRecordComponents()) {
      if (component.getName().equals(name)) {
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        return (record, unused) -> accessor.invoke(record);
      }
    }
    return null;
  }

  @Override
  public <K, V> Map<K, V> createFetcherCache() {
    return new ConcurrentHashMap<>();
  }
}
