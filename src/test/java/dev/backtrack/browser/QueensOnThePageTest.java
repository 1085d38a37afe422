package dev.backtrack.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.backtrack.RunningService;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;

@ExtendWith(RunningService.class)
class QueensOnThePageTest {
    private static final String MESSAGE = "#queens .message";

    @RegisterExtension
    private static final Browser browser = new Browser();

    @BeforeEach
    void openTheBoard() {
        new Page(browser).openAfresh("/");
        browser.one("#show-queens").click();
    }

    private static void press(String button, String expected) {
        browser.one(button).click();
        browser.awaitText(MESSAGE, expected);
    }

    private static void typeSize(String size) {
        browser.one("#n").sendKeys(Keys.chord(Keys.CONTROL, "a"), size);
    }

    @Test
    void queensThatAttackEachOtherShowAtOnceAndSurviveAReload() {
        press("#squares [role=gridcell]", "placed 1 queen of 8");
        browser.type(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ENTER);
        browser.awaitText(MESSAGE, "The queens in row 1 column 1 and row 2 column 2 attack each other.");
        browser.reload();
        assertThat(browser.one("#squares .wrong").getAccessibleName())
                .isEqualTo("row 1 column 1, your queen, attacked");
        assertThat(browser.all("#squares .wrong")).hasSize(2);
    }

    @Test
    void nextShowsTheNextCompletionOfOnesOwnQueens() {
        press("#squares [role=gridcell]", "placed 1 queen");
        press("#complete", "Completion 1 of 4: columns 1,");
        String first = browser.one(MESSAGE).getText();
        press("#next", "Completion 2 of 4: columns 1,");
        assertThat(browser.all("#squares .placed")).hasSize(1);
        assertThat(browser.all("#squares .found")).hasSize(7);
        press("#previous", first);
    }

    @Test
    void anEmptyBoardStepsThroughAllSolutions() {
        press("#next", "Solution 1 of 92: columns 1, 5, 8, 6, 3, 7, 2, 4.");
        press("#next", "Solution 2 of 92");
        typeSize("3");
        press("#next", "A board of size 3 has no solution.");
    }

    @Test
    void theSizeAndTheBoardAgree() {
        typeSize("40");
        press("#next", "Solution 1: columns");
        assertThat(browser.all("#squares .found")).hasSize(40);

        typeSize("65" + Keys.ENTER);
        browser.awaitText(MESSAGE, "from 1 to 64");
        assertThat(browser.one("#n").getDomProperty("value")).isEqualTo("40");
    }
}
