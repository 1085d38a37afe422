package dev.backtrack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.startsWith;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.openqa.selenium.Keys;

@ExtendWith(RunningService.class)
class PageTest {
    private static final String SUDOKU = "#sudoku .message";
    private static final String QUEENS = "#queens .message";

    private static Browser browser;

    @BeforeAll
    static void start() {
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    private static void press(String button, String message, String expected) {
        browser.one(button).click();
        browser.awaitText(message, expected);
    }

    private static void paste(String text, String expected) {
        browser.open("/");
        browser.awaitText(SUDOKU, "(medium)");
        browser.one("summary").click();
        browser.one("#pasted").sendKeys(text);
        press("#load", SUDOKU, expected);
    }

    @Test
    void playsAPuzzleByKeyboardUnderAStrictPolicy() {
        Http.get("/").then().header("Content-Security-Policy", startsWith("default-src 'none'; script-src 'self';"));
        browser.complaints();
        paste(Samples.PUZZLE, "exactly one");
        browser.one("#grid input:nth-child(2)").sendKeys(Keys.ARROW_RIGHT);
        browser.one("#grid input:focus").sendKeys("1");
        press("#check", SUDOKU, "Wrong: row 1, column 3.");
        browser.one("#grid .wrong").sendKeys("4");
        press("#hint", SUDOKU, "Look at row");
        assertThat(browser.one("#grid .target").getDomProperty("value")).isEmpty();
        press("#hint", SUDOKU, "Try: hidden single");
        press("#hint", SUDOKU, "Only one place is left");
        press("#check", SUDOKU, "No mistakes so far, and 49 to go");
        press("#solve", SUDOKU, "only solution");
        browser.awaitText("#curl", "/sudoku/solve' --data-raw '" + Samples.PUZZLE);
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void showsBothSolutions() {
        paste(Samples.TWO_SOLUTIONS, "more than one");
        press("#solve", SUDOKU, "differ in 4");
        assertThat(browser.all("#second .pattern")).hasSize(4).allMatch(cell -> cell.isDisplayed());
    }

    @Test
    void showsErrorsInTheWordsOfTheApi() {
        paste("<b>" + Samples.PUZZLE.substring(1), "80 cells, expected 81");
        assertThat(browser.all("b")).isEmpty();
    }

    @Test
    void stepsThroughAndCompletesQueens() {
        browser.open("/");
        press("#next", QUEENS, "Solution 1 of 92");
        press("#next", QUEENS, "Solution 2 of 92");
        press("#board button", QUEENS, "placed: 1");
        press("#complete", QUEENS, "One of several ways: columns 1,");
        assertThat(browser.all("#board .found")).hasSize(8);
        press("#board button:nth-child(10)", QUEENS, "placed: 2");
        press("#complete", QUEENS, "attack each other");
    }
}
