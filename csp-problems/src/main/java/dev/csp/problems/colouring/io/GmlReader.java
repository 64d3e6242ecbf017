package dev.csp.problems.colouring.io;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the Graph Modelling Language. JGraphT's importer does not serve, since it drops in silence
 * an edge that lacks an end or has an id beyond 32 bits, and refuses some of what NetworkX writes.
 */
public final class GmlReader {
  private static final String VALUE = "\"[^\"]*+\"|[\\w.+-]++";
  private static final Pattern TOKEN = Pattern.compile(VALUE);
  private static final Pattern OPENING =
      Pattern.compile(
          "(?i)%1$s((creator|version)%1$s(%2$s)%1$s){0,2}graph%1$s\\["
              .formatted(Tokens.GAP, VALUE));
  private static final Pattern ENTITY = Pattern.compile("&(?:#(\\d{1,6})|(\\w++));");
  private static final ImmutableMap<String, String> ENTITIES =
      ImmutableMap.of("amp", "&", "quot", "\"", "lt", "<", "gt", ">");

  private final Tokens tokens;
  private final GraphDraft graph;
  private final BitSet declared = new BitSet();

  private GmlReader(String text, GraphDraft graph) {
    this.tokens = new Tokens(text, TOKEN, graph);
    this.graph = graph;
  }

  public static boolean recognises(String start) {
    return OPENING.matcher(start).lookingAt();
  }

  public static void read(String text, GraphDraft graph) {
    new GmlReader(text, graph).readFile();
  }

  private void readFile() {
    while (!tokens.skip("graph")) {
      if (tokens.peek().isEmpty()) {
        throw tokens.unexpected("\"graph\"");
      }
      pair(new HashMap<>());
    }
    tokens.between("[", "]", this::element);
    while (!tokens.peek().isEmpty()) {
      if (Ascii.equalsIgnoreCase(tokens.peek(), "graph")) {
        throw tokens.unexpected("only one graph");
      }
      pair(new HashMap<>());
    }
    int stray = declared.nextClearBit(0);
    if (stray < graph.size()) {
      throw graph.error(graph.lineOf(stray), "no node has the id " + graph.name(stray));
    }
  }

  private void element() {
    int line = tokens.line();
    if (tokens.skip("node")) {
      Map<String, String> node = list();
      int vertex = vertex(line, node, "id");
      if (declared.get(vertex)) {
        throw graph.error(line, "a second node has the id " + graph.name(vertex));
      }
      declared.set(vertex);
      String label = node.getOrDefault("label", node.getOrDefault("name", ""));
      graph.label(vertex, ENTITY.matcher(label).replaceAll(GmlReader::character));
    } else if (tokens.skip("edge")) {
      Map<String, String> edge = list();
      graph.edge(line, vertex(line, edge, "source"), vertex(line, edge, "target"));
    } else {
      pair(new HashMap<>());
    }
  }

  private int vertex(int line, Map<String, String> element, String key) {
    String id = element.get(key);
    if (id == null) {
      throw graph.error(line, "this element has no " + key);
    }
    return graph.vertex(line, id);
  }

  /** Reads a list in brackets, and returns those of its values that are not lists. */
  private Map<String, String> list() {
    Map<String, String> values = new HashMap<>();
    tokens.between("[", "]", () -> pair(values));
    return values;
  }

  private void pair(Map<String, String> values) {
    String key = Ascii.toLowerCase(word("a key"));
    if (tokens.peek().equals("[")) {
      list();
    } else {
      values.put(key, word("a value"));
    }
  }

  private String word(String wanted) {
    if (!TOKEN.matcher(tokens.peek()).matches()) {
      throw tokens.unexpected(wanted);
    }
    String token = tokens.take();
    return token.startsWith("\"") ? token.substring(1, token.length() - 1) : token;
  }

  private static String character(MatchResult entity) {
    return Matcher.quoteReplacement(
        entity.group(1) != null
            ? Character.toString(Integer.parseInt(entity.group(1)))
            : ENTITIES.getOrDefault(entity.group(2), entity.group()));
  }
}
