package dev.backtrack.browser;

import static dev.backtrack.browser.Browser.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import org.openqa.selenium.WebElement;

/** The Sudoku section of the page, as a visitor uses it. */
final class Page {
    private static final String MESSAGE = "#sudoku .status .message";

    private final Browser browser;

    Page(Browser browser) {
        this.browser = browser;
    }

    /** Opens the page as a visitor who has never been there. */
    void openAfresh(String address) {
        browser.open("/icon.svg");
        browser.run("localStorage.clear(); sessionStorage.clear()");
        browser.open(address);
    }

    /** The puzzle goes after a "#", where it may have any length. */
    void openLinkTo(String puzzle) {
        openAfresh("/#puzzle=" + URLEncoder.encode(puzzle, UTF_8));
        awaitMessage("solution");
        browser.one("#board.drawn");
    }

    void openEmptyGrid() {
        openAfresh("/");
        browser.one("#welcome:not([hidden]) #start-own").click();
    }

    void paste(String text) {
        click("#paste");
        browser.one("#pasted").clear();
        browser.one("#pasted").sendKeys(text);
        click("#load");
    }

    void click(String button) {
        browser.one(button).click();
    }

    void press(String button, String expectedMessage) {
        click(button);
        awaitMessage(expectedMessage);
    }

    /** Presses one of the buttons under the message. */
    void accept(String label) {
        eventually(() -> browser.all("#offers button").stream()
                .filter(button -> button.getText().equals(label))
                .findFirst()
                .orElseThrow()
                .click());
    }

    void choose(String select, String value) {
        click(select + " option[value='" + value + "']");
    }

    WebElement cell(int row, int column) {
        return browser.one("#grid > :nth-child(" + row + ") > :nth-child(" + column + ")");
    }

    void write(int row, int column, String keys) {
        cell(row, column).click();
        browser.type(keys);
    }

    /** What a screen reader says of the cell. */
    String spoken(int row, int column) {
        return cell(row, column).getAccessibleName();
    }

    /** The digits in the grid as one line, without pencil marks. */
    String digits() {
        return (String) browser.run("""
                return [...document.querySelectorAll("#grid [role=gridcell]")]
                  .map((cell) => (cell.children.length ? "" : cell.textContent) || ".").join("")""");
    }

    void awaitDigits(String expected) {
        eventually(() -> assertThat(digits()).isEqualTo(expected));
    }

    String message() {
        return browser.one(MESSAGE).getText();
    }

    void awaitMessage(String text) {
        browser.awaitText(MESSAGE, text);
    }

    /** From now on, replies reach the page only after {@link #releaseReplies}, even those that it has given up. */
    void holdReplies() {
        browser.run("""
                const fetchNow = window.fetch;
                const released = new Promise((resolve) => (window.release = resolve));
                window.held = [];
                window.fetch = (path, options) => {
                  const reply = fetchNow(path, { ...options, signal: undefined }).then((response) => response.text());
                  window.held.push(reply);
                  return released.then(() => reply).then((text) => new Response(text));
                };""");
    }

    /** Returns when the page has had the replies, and time to act on them. */
    void releaseReplies() {
        browser.run("""
                window.release();
                return Promise.all(window.held).then(() => new Promise((resolve) => setTimeout(resolve, 200)))""");
    }

    static String with(String line, int row, int column, char digit) {
        StringBuilder changed = new StringBuilder(line);
        changed.setCharAt(9 * (row - 1) + column - 1, digit);
        return changed.toString();
    }
}
