package dev.backtrack.sudoku.lesson;

import dev.backtrack.search.Meter;
import dev.backtrack.sudoku.lesson.variants.RuleChainLesson;
import dev.backtrack.sudoku.lesson.variants.RuleLessons;
import dev.backtrack.sudoku.logic.board.CandidateGrid;
import dev.backtrack.sudoku.logic.board.Geometry;
import dev.backtrack.sudoku.logic.step.Deduction;
import dev.backtrack.sudoku.rules.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Turns steps into lessons, by playing them through on the pencil marks. */
public final class Lessons {
    private Lessons() {}

    /** {@code symbols} gives the player's own symbol for each digit. */
    public static List<Lesson> of(Puzzle start, List<Deduction> steps, IntFunction<String> symbols, Meter meter) {
        CandidateGrid board = new CandidateGrid(start, Geometry.of(start.rules()), meter);
        List<Lesson> lessons = new ArrayList<>();
        for (Deduction step : steps) {
            Draft draft = new Draft(step, board, new Words(symbols));
            switch (step.technique()) {
                case RULE_SINGLE -> RuleLessons.single(draft);
                case CAGE_COMBINATIONS, RULE_LIMIT, INNIES_AND_OUTIES -> RuleLessons.narrowing(draft);
                case REQUIRED_DIGIT -> RuleLessons.requiredDigit(draft);
                case RULE_POINTING -> RuleLessons.pointing(draft);
                case RULE_CLAIMING -> RuleLessons.claiming(draft);
                case RULE_CHAIN -> RuleChainLesson.teach(draft);
                default -> draft.say(Explanations.of(step));
            }
            lessons.add(draft.finish());
            board.apply(step);
        }
        return lessons;
    }
}
