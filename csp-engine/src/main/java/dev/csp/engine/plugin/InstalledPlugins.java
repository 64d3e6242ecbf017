package dev.csp.engine.plugin;

import dev.csp.plugin.Plugin;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The plug-ins that the library's class loader and the calling thread's can see. Each loader is
 * searched once, and nothing here keeps one from being unloaded.
 */
public final class InstalledPlugins {
  private static final Map<@Nullable ClassLoader, List<WeakReference<Plugin>>> BY_CONTEXT =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** Hangs each plug-in on its own class, so that it lives just as long as its loader. */
  private static final ClassValue<Map<String, Plugin>> INSTANCES =
      new ClassValue<>() {
        @Override
        protected Map<String, Plugin> computeValue(Class<?> type) {
          return new ConcurrentHashMap<>();
        }
      };

  private InstalledPlugins() {}

  public static List<Plugin> forThisThread() {
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    List<WeakReference<Plugin>> known = BY_CONTEXT.get(context);
    if (known == null) {
      known = search(context).stream().map(WeakReference::new).toList();
      BY_CONTEXT.put(context, known);
    }
    List<Plugin> plugins = new ArrayList<>(known.size());
    for (WeakReference<Plugin> reference : known) {
      Plugin plugin = reference.get();
      if (plugin != null) {
        plugins.add(plugin);
      }
    }
    return plugins;
  }

  private static Set<Plugin> search(@Nullable ClassLoader context) {
    Set<Plugin> found = new LinkedHashSet<>();
    ClassLoader own = InstalledPlugins.class.getClassLoader();
    if (context != null && context != own && sharesThisLibrary(context)) {
      addPlugins(context, found);
    }
    addPlugins(own, found);
    return found;
  }

  private static void addPlugins(@Nullable ClassLoader loader, Set<Plugin> found) {
    for (Plugin made : ServiceLoader.load(Plugin.class, loader)) {
      found.add(INSTANCES.get(made.getClass()).computeIfAbsent(made.name(), name -> made));
    }
  }

  /** The plug-ins of another copy of the library are of no use to this one. */
  private static boolean sharesThisLibrary(ClassLoader loader) {
    try {
      return Class.forName(Plugin.class.getName(), false, loader) == Plugin.class;
    } catch (ClassNotFoundException e) {
      return false;
    }
  }
}
