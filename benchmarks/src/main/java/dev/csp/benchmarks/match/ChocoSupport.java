package dev.csp.benchmarks.match;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.chocosolver.solver.Model;
import org.chocosolver.solver.SettingsBuilder;
import org.chocosolver.solver.Solver;
import org.chocosolver.solver.constraints.nary.automata.FA.FiniteAutomaton;
import org.chocosolver.solver.search.SearchState;
import org.chocosolver.solver.variables.IntVar;
import org.chocosolver.util.criteria.Criterion;

/** What Choco's adapters share. */
public final class ChocoSupport {
  private ChocoSupport() {}

  /** Returns a model for production use, whose time limit already runs. */
  public static Model model(SettingsBuilder settings, Duration limit) {
    long deadline = System.nanoTime() + limit.toNanos();
    Model model = new Model(settings);
    model.getSolver().addStopCriterion(new Deadline(deadline));
    return model;
  }

  public static boolean isExhausted(Solver solver) {
    return solver.getSearchState() == SearchState.TERMINATED;
  }

  public static int[] values(IntVar[] variables) {
    return Arrays.stream(variables).mapToInt(IntVar::getValue).toArray();
  }

  /** Returns an automaton for the sequences of 0s and 1s whose runs of 1s have these lengths. */
  public static FiniteAutomaton automatonOfRuns(List<Integer> lengths) {
    FiniteAutomaton automaton = new FiniteAutomaton();
    int state = automaton.addState();
    automaton.setInitialState(state);
    automaton.addTransition(state, state, 0);
    int lastFilled = state;
    for (int length : lengths.stream().filter(it -> it > 0).toList()) {
      for (int cell = 0; cell <= length; cell++) {
        lastFilled = state;
        state = automaton.addState();
        automaton.addTransition(lastFilled, state, cell < length ? 1 : 0);
      }
      automaton.addTransition(state, state, 0);
    }
    automaton.setFinal(lastFilled, state);
    return automaton;
  }

  /** Reads the clock only now and then, so that the limit does not slow a quick search. */
  private static final class Deadline implements Criterion {
    private static final int STEPS_PER_READING = 64;

    private final long nanoTime;
    private int steps;
    private boolean passed;

    Deadline(long nanoTime) {
      this.nanoTime = nanoTime;
    }

    @Override
    public boolean isMet() {
      if (!passed && ++steps % STEPS_PER_READING == 0) {
        passed = System.nanoTime() - nanoTime > 0;
      }
      return passed;
    }
  }
}
