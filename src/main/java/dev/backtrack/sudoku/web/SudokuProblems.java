package dev.backtrack.sudoku.web;

import dev.backtrack.http.ErrorCode;
import dev.backtrack.http.Problems;
import dev.backtrack.sudoku.grid.InvalidPuzzleException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;

/** Words the exceptions of the Sudoku packages as problems. */
@RestControllerAdvice
@Order(Ordered.HIGHEST_PRECEDENCE)
final class SudokuProblems {
    @ExceptionHandler
    void invalid(InvalidPuzzleException cause, HttpServletRequest request, HttpServletResponse response) {
        Problems.send(ErrorCode.INVALID_PUZZLE.because(cause.reason()), request, response);
    }
}
