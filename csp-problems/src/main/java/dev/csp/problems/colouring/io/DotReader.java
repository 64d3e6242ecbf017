package dev.csp.problems.colouring.io;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads the DOT language of Graphviz. JGraphT's importer does not serve, since it leaves out of a
 * subgraph any vertex that it has met before, and so loses b -- c from {@code a -- {b c}; b --
 * {c}}.
 */
public final class DotReader {
  private static final String NAME =
      "\"(?:[^\"\\\\]++|\\\\(?s:.))*+\"|[\\w.[^\\x00-\\xA0]]++|(?<!\\w)-[\\d.]++";
  private static final Pattern ID = Pattern.compile(NAME);
  private static final Pattern TOKEN = Pattern.compile("--|->|" + NAME);
  private static final Pattern OPENING =
      Pattern.compile(
          "(?i)%1$s(strict%1$s)?(di)?graph\\b%1$s(%2$s)?%1$s\\{".formatted(Tokens.GAP, NAME));

  private final Tokens tokens;
  private final GraphDraft graph;

  /** A subgraph that is opened again under the same name keeps its vertices. */
  private final Map<String, Set<Integer>> subgraphs = new HashMap<>();

  private DotReader(String text, GraphDraft graph) {
    this.tokens = new Tokens(text, TOKEN, graph);
    this.graph = graph;
  }

  public static boolean recognises(String start) {
    return OPENING.matcher(start).lookingAt();
  }

  public static void read(String text, GraphDraft graph) {
    new DotReader(text, graph).readGraph();
  }

  private void readGraph() {
    tokens.skip("strict");
    if (!tokens.skip("digraph")) {
      tokens.expect("graph");
    }
    body();
    tokens.skip(";");
    if (!tokens.peek().isEmpty()) {
      throw tokens.unexpected("only one graph");
    }
  }

  /** Reads an optional name and the statements in braces, and returns the vertices in them. */
  private Set<Integer> body() {
    Set<Integer> members =
        tokens.peek().equals("{")
            ? new LinkedHashSet<>()
            : subgraphs.computeIfAbsent(id(), name -> new LinkedHashSet<>());
    tokens.between("{", "}", () -> statement(members));
    return members;
  }

  private void statement(Set<Integer> members) {
    if (tokens.skip(";")) {
      return;
    }
    if (!tokens.skip("graph") && !tokens.skip("node") && !tokens.skip("edge")) {
      Set<Integer> tails = operand();
      members.addAll(tails);
      for (int line = tokens.line(); tokens.skip("--") || tokens.skip("->"); line = tokens.line()) {
        Set<Integer> heads = operand();
        members.addAll(heads);
        for (int tail : tails) {
          for (int head : heads) {
            graph.edge(line, tail, head);
          }
        }
        tails = heads;
      }
    } else if (!tokens.peek().equals("[")) {
      throw tokens.unexpected("\"[\" after a keyword");
    }
    while (tokens.peek().equals("[")) {
      tokens.between("[", "]", this::attribute);
    }
  }

  /** Returns the vertices of a subgraph or a list, and none for an attribute of the graph. */
  private Set<Integer> operand() {
    if (tokens.skip("subgraph") || tokens.peek().equals("{")) {
      return body();
    }
    Set<Integer> vertices = new LinkedHashSet<>();
    do {
      int line = tokens.line();
      String name = id();
      if (tokens.skip("=")) {
        id();
        break;
      }
      vertices.add(graph.vertex(line, name));
      // A port and a compass point only say where an edge is drawn.
      while (tokens.skip(":")) {
        id();
      }
    } while (tokens.skip(","));
    return vertices;
  }

  private void attribute() {
    if (!tokens.skip(",") && !tokens.skip(";") && !tokens.skip("=")) {
      id();
    }
  }

  private String id() {
    if (tokens.peek().equals("<")) {
      return tokens.takeAngleBrackets();
    }
    StringBuilder id = new StringBuilder();
    do {
      if (!ID.matcher(tokens.peek()).matches()) {
        throw tokens.unexpected("a name");
      }
      String token = tokens.take();
      id.append(token.startsWith("\"") ? unquoted(token) : token);
    } while (tokens.skip("+"));
    return id.toString();
  }

  private static String unquoted(String token) {
    return token
        .substring(1, token.length() - 1)
        .replace("\\\"", "\"")
        .replace("\\\r\n", "")
        .replace("\\\n", "");
  }
}
