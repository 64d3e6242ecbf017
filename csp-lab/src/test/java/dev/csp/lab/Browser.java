package dev.csp.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** A tab of headless Chromium, driven by the DevTools protocol over a pipe. It has no network. */
public final class Browser implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int PATIENCE_SECONDS = 60;
  private static final Map<String, Integer> KEY_CODES =
      Map.of(
          "Tab", 9,
          "Enter", 13,
          " ", 32,
          "End", 35,
          "Home", 36,
          "ArrowLeft", 37,
          "ArrowUp", 38,
          "ArrowRight", 39,
          "ArrowDown", 40);

  private final Process process;
  private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
  private final List<String> problems = new ArrayList<>();
  private String session;
  private String address;
  private boolean loaded;
  private int lastId;

  private Browser(Process process) {
    this.process = process;
    Thread reader =
        new Thread(
            () ->
                new Scanner(process.getInputStream(), UTF_8)
                    .useDelimiter("\0")
                    .forEachRemaining(inbox::add));
    reader.setDaemon(true);
    reader.start();
  }

  /** Starts the browser that {@code -Dcsp.chromium} names, or skips the test if there is none. */
  public static Browser start(Path scratch) throws IOException {
    String program = System.getProperty("csp.chromium", "");
    assumeFalse(program.isEmpty(), "Give -Dcsp.chromium=PATH to test pages in a browser");
    // Chromium takes commands on descriptor 3, and answers on 4.
    List<String> command =
        new ArrayList<>(
            List.of("sh", "-c", "exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >&2", program));
    command.addAll(
        List.of(
            "--headless",
            "--remote-debugging-pipe",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--user-data-dir=" + scratch.resolve("profile")));
    if (new UnixSystem().getUid() == 0) {
      command.add("--no-sandbox"); // Chromium has no sandbox for root.
    }
    ProcessBuilder builder = new ProcessBuilder(command);
    Browser browser =
        new Browser(builder.redirectError(scratch.resolve("chromium.log").toFile()).start());
    browser.openTab();
    return browser;
  }

  private void openTab() {
    JsonNode target = call("Target.createTarget", Map.of("url", "about:blank")).get("targetId");
    session =
        call("Target.attachToTarget", Map.of("targetId", target, "flatten", true))
            .get("sessionId")
            .asText();
    for (String domain : List.of("Page", "Runtime", "Network", "Log")) {
      call(domain + ".enable", Map.of());
    }
    resize(1280, 800).dark(false);
  }

  /** Loads a file, and forgets the problems of the last one. */
  public Browser open(Path file) {
    problems.clear();
    loaded = false;
    address = file.toUri().toString();
    call("Page.navigate", Map.of("url", address));
    while (!loaded) {
      receive();
    }
    return this;
  }

  public Browser resize(int width, int height) {
    call(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    return this;
  }

  public Browser dark(boolean dark) {
    Object scheme = Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light");
    call("Emulation.setEmulatedMedia", Map.of("features", List.of(scheme)));
    return this;
  }

  /** Shows the page as seen with "deuteranopia", "protanopia", "achromatopsia" or "none". */
  public Browser vision(String deficiency) {
    call("Emulation.setEmulatedVisionDeficiency", Map.of("type", deficiency));
    return this;
  }

  /** Returns the value of a JavaScript expression, waiting for it if it is a promise. */
  public JsonNode evaluate(String expression) {
    JsonNode answer =
        call(
            "Runtime.evaluate",
            Map.of("expression", expression, "returnByValue", true, "awaitPromise", true));
    if (answer.has("exceptionDetails")) {
      throw new AssertionError(expression + " threw " + answer.get("exceptionDetails"));
    }
    return answer.path("result").path("value");
  }

  /** Returns the text of each element that matches a CSS selector. */
  public List<String> texts(String selector) {
    List<String> texts = new ArrayList<>();
    evaluate("[...document.querySelectorAll(" + quoted(selector) + ")].map(it => it.textContent)")
        .forEach(text -> texts.add(text.asText()));
    return texts;
  }

  /** Presses a key, named as {@code KeyboardEvent.key} names it. */
  public Browser press(String key) {
    String text = key.equals("Enter") ? "\r" : key.length() == 1 ? key : "";
    int code = KEY_CODES.getOrDefault(key, 0);
    for (String type : List.of("keyDown", "keyUp")) {
      call(
          "Input.dispatchKeyEvent",
          Map.of("type", type, "key", key, "text", text, "windowsVirtualKeyCode", code));
    }
    return this;
  }

  /** Clicks the middle of the first element that matches a CSS selector. */
  public Browser click(String selector) {
    String element = "document.querySelector(" + quoted(selector) + ")";
    evaluate(element + ".scrollIntoView({block: 'nearest'})");
    JsonNode box = evaluate(element + ".getBoundingClientRect().toJSON()");
    return click(
        box.get("x").asDouble() + box.get("width").asDouble() / 2,
        box.get("y").asDouble() + box.get("height").asDouble() / 2);
  }

  public Browser click(double x, double y) {
    for (String type : List.of("mousePressed", "mouseReleased")) {
      call(
          "Input.dispatchMouseEvent",
          Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
    }
    return this;
  }

  /** Saves the window's contents as a PNG. */
  public Browser screenshot(Path file) throws IOException {
    String data = call("Page.captureScreenshot", Map.of()).get("data").asText();
    Files.write(file, Base64.getDecoder().decode(data));
    return this;
  }

  public boolean scrollsSideways() {
    return evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
        .asBoolean();
  }

  /** Returns the page's uncaught errors, its dialogues, and its requests for anything else. */
  public List<String> problems() {
    evaluate("0");
    return List.copyOf(problems);
  }

  private static String quoted(String text) {
    return JSON.valueToTree(text).toString();
  }

  private JsonNode call(String method, Map<String, ?> parameters) {
    int id = send(method, parameters);
    JsonNode reply;
    do {
      reply = receive();
    } while (reply.path("id").asInt() != id);
    if (reply.has("error")) {
      throw new AssertionError(method + " failed: " + reply.get("error"));
    }
    return reply.get("result");
  }

  private int send(String method, Map<String, ?> parameters) {
    Map<String, Object> message =
        new HashMap<>(Map.of("id", ++lastId, "method", method, "params", parameters));
    if (session != null) {
      message.put("sessionId", session);
    }
    try {
      process.getOutputStream().write((JSON.writeValueAsString(message) + "\0").getBytes(UTF_8));
      process.getOutputStream().flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return lastId;
  }

  private JsonNode receive() {
    try {
      String text = inbox.poll(PATIENCE_SECONDS, SECONDS);
      if (text == null) {
        throw new AssertionError("Chromium does not answer; see chromium.log");
      }
      JsonNode message = JSON.readTree(text);
      note(message.path("method").asText(), message.path("params"));
      return message;
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private void note(String event, JsonNode details) {
    switch (event) {
      case "Page.loadEventFired" -> loaded = true;
      case "Runtime.exceptionThrown" -> problems.add("Error: " + details.get("exceptionDetails"));
      case "Log.entryAdded" -> {
        if (details.at("/entry/level").asText().equals("error")) {
          problems.add("Error: " + details.at("/entry/text").asText());
        }
      }
      case "Page.javascriptDialogOpening" -> {
        problems.add("Dialogue: " + details.get("message"));
        send("Page.handleJavaScriptDialog", Map.of("accept", false));
      }
      case "Network.requestWillBeSent" -> {
        String wanted = details.at("/request/url").asText();
        if (!wanted.equals(address) && !wanted.startsWith("data:")) {
          problems.add("Request: " + wanted);
        }
      }
      default -> {}
    }
  }

  @Override
  public void close() {
    session = null;
    send("Browser.close", Map.of());
    process.onExit().completeOnTimeout(process, 10, SECONDS).join().destroyForcibly();
  }
}
