package dev.backtrack.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes away, in one pass, what programs print around cells: brackets, quotes, names and arguments. So
 * {@code board = np.array([[5, None], [6, 1]], dtype=int8)} leaves the rows {@code 5, .} and {@code 6, 1}.
 */
public final class CodeScanner {
    /**
     * Matches the start of a line that assigns a list to a name. A Rust type such as {@code [[u8; 9]; 9]} does not
     * count as a list. The limit on the name's length keeps the matching linear.
     */
    private static final Pattern ASSIGNMENT = Pattern.compile(
            "[\\w\\s\\[\\].:;<>\"',]{1,60}?(?:[=:]|<-)\\s*+(?!\\[\\[[iu]\\w{1,4};)(?=new |[\\w.]*+[\\[({])");

    private static final Pattern ALLOCATION = Pattern.compile("new \\w{1,20}+(?: ?\\[[\\d,]{0,5}+]){1,2}+ *+");
    private static final Pattern BOXED_NUMBER = Pattern.compile("np\\.\\w{1,20}+\\((\\d{1,9}+)(?:\\.0)?+\\)");
    /**
     * Matches a brace that opens a JSON object. A quoted word before a comma is not a key, but a cell of a Java array.
     */
    private static final Pattern JSON_OBJECT =
            Pattern.compile("\\s*+\\{\\s*+(?:[\"'](?![^\"']*+[\"']\\s*+[,}])|}|\\w++\\s*+:|/[/*]|$)");

    private static final int LONGEST_NAME = 31;
    private static final Set<String> MISSING = Set.of("None", "null", "NULL", "nil", "nan", "NaN", "NA");
    private static final String AFTER_LAST_CELL = " \t,;])}\\";

    private final String line;
    private final StringBuilder text = new StringBuilder();
    private final List<String> lists = new ArrayList<>();
    private int listStart;

    public CodeScanner(String line) {
        this.line = line;
        Matcher assignment = ASSIGNMENT.matcher(line);
        int start = CellSplitter.hasAny(line, "=:<") && assignment.lookingAt() ? assignment.end() : 0;
        boolean matlab = line.indexOf('[') >= 0;
        for (int at = start, end = endOfCells(); at < end; ) {
            char symbol = line.charAt(at);
            if (Character.isLetter(symbol) && (at == start || !Character.isLetterOrDigit(line.charAt(at - 1)))) {
                at = scanWord(at);
            } else if (line.startsWith("<NA>", at)) {
                text.append('.');
                at += "<NA>".length();
            } else {
                scanSymbol(symbol, matlab);
                at++;
            }
        }
        endList();
    }

    public static boolean startsJsonObject(String text) {
        return text.indexOf('{') >= 0 && JSON_OBJECT.matcher(text).lookingAt();
    }

    /** The line's cells and their separators. */
    public String text() {
        return text.toString();
    }

    /** The {@link #text}, cut where a list ends and at MATLAB's semicolons. */
    public List<String> lists() {
        return lists;
    }

    /** Returns where the cells end. A comma after the closing bracket, or Markdown's backslash, is not part of them. */
    private int endOfCells() {
        int end = line.length();
        for (int at = end - 1;
                at >= 0 && AFTER_LAST_CELL.indexOf(line.charAt(at)) >= 0 && !line.startsWith(",,", at);
                at--) {
            end = "])}\\".indexOf(line.charAt(at)) >= 0 ? at : end;
        }
        return end;
    }

    private void scanSymbol(char symbol, boolean matlab) {
        if ("])}".indexOf(symbol) >= 0 || (symbol == ';' && matlab)) {
            endList();
        } else if ("[({".indexOf(symbol) >= 0 && holdsOnlyPunctuation()) {
            listStart = text.length();
        }
        if ("[](){}\"'`".indexOf(symbol) < 0) {
            text.append(symbol == '!' ? '|' : symbol);
            listStart += symbol == ';' && matlab ? 1 : 0;
        }
    }

    /** Handles the word at {@code start}, and returns the position at which scanning continues. */
    private int scanWord(int start) {
        int end = start;
        while (end < line.length()
                && (Character.isLetterOrDigit(line.charAt(end)) || "._".indexOf(line.charAt(end)) >= 0)) {
            end++;
        }
        String word = line.substring(start, end);
        Matcher wrapper =
                (word.equals("new") ? ALLOCATION : BOXED_NUMBER).matcher(line).region(start, line.length());
        if (wrapper.lookingAt()) {
            text.append(wrapper.groupCount() > 0 ? wrapper.group(1) : "");
            return wrapper.end();
        }
        if (line.startsWith("vec![", start)) {
            return end + 1;
        }
        if (word.equals("dtype") && line.startsWith("=", end)) {
            // NumPy's dtype argument ends the cells, and the comma before it does not mark an empty cell.
            int comma = text.lastIndexOf(",");
            text.setLength(comma >= 0 && text.substring(comma + 1).isBlank() ? comma : text.length());
            listStart = Math.min(listStart, text.length());
            return line.length();
        }
        boolean call =
                line.startsWith("(", end) && word.length() <= LONGEST_NAME && (word.length() > 1 || word.equals("c"));
        text.append(call ? "" : MISSING.contains(word) ? "." : word);
        return end;
    }

    private boolean holdsOnlyPunctuation() {
        return text.length() - listStart <= LONGEST_NAME && CellSplitter.hasOnly(text.substring(listStart), " \t,");
    }

    private void endList() {
        String list = text.substring(listStart);
        if (!list.isBlank() && !list.strip().equals(",")) {
            lists.add(list);
        }
        listStart = text.length();
    }
}
