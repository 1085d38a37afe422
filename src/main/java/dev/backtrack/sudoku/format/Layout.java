package dev.backtrack.sudoku.format;

import dev.backtrack.sudoku.grid.Box;
import dev.backtrack.sudoku.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways in which a row's text can be cut into cells. All rows of a grid must be cut the same way. */
enum Layout {
    /** Between commas, semicolons, tabs or a table's bars; an empty field is a blank. */
    FIELDS {
        @Override
        List<List<String>> cut(List<String> rows, int size) {
            List<List<String>> cut =
                    withoutEmptyColumns(rows.stream().map(Layout::fields).toList(), size);
            // Where blanks are written out, a delimiter at the end of a row stands for no cell.
            boolean writtenOut = cut.stream()
                    .flatMap(List::stream)
                    .anyMatch(cell -> cell.length() == 1 && Symbols.isBlank(cell.charAt(0)));
            return cut.stream()
                    .map(row -> writtenOut && row.indexOf("") == row.size() - 1 ? row.subList(0, row.size() - 1) : row)
                    .toList();
        }
    },
    /** Between any separators; a cell may be a number or pencil marks. */
    TOKENS {
        @Override
        List<List<String>> cut(List<String> rows, int size) {
            return rows.stream()
                    .map(row -> hasEmptyField(row) ? fields(row) : tokens(row))
                    .toList();
        }
    },
    /** One symbol for each cell, however they are grouped. */
    CHARACTERS {
        @Override
        List<List<String>> cut(List<String> rows, int size) {
            return rows.stream()
                    .map(row -> hasEmptyField(row) ? fields(row) : characters(row))
                    .toList();
        }
    },
    /** By position inside a drawn frame, where a space is a blank. */
    FRAMED {
        @Override
        List<List<String>> cut(List<String> rows, int size) {
            boolean spacesOnly = rows.stream().allMatch(row -> row.chars().noneMatch(Symbols::isBlank));
            return rows.stream()
                    .map(row -> spacesOnly ? framed(row.strip(), size) : List.<String>of())
                    .toList();
        }
    };

    private static final String SEPARATORS = " \t\n\r\f\013,;|+";
    private static final Pattern EMPTY_FIELD = Pattern.compile("[^\\s,;] *([,;\t]) *\\1[\\s,;]*[^\\s,;]");
    private static final int MAX_MARGIN = 4;

    abstract List<List<String>> cut(List<String> rows, int size);

    static List<String> words(String row) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer cutter = new StringTokenizer(row, SEPARATORS); cutter.hasMoreTokens(); ) {
            words.add(cutter.nextToken());
        }
        return words;
    }

    static List<String> tokens(String row) {
        List<String> tokens = words(row);
        tokens.replaceAll(Sheet::bare);
        return tokens;
    }

    static List<String> characters(String row) {
        return String.join("", words(row))
                .codePoints()
                .mapToObj(Character::toString)
                .toList();
    }

    static List<String> fields(String row) {
        String delimiter = Stream.of("\t", ";", ",")
                .filter(candidate -> row.split(candidate, -1).length >= Grid.MIN_SIZE)
                .findFirst()
                .orElse("\\|");
        String inner = delimiter.length() == 1 ? row : row.strip().replaceFirst("^\\|(.*)\\|$", "$1");
        return Arrays.stream(inner.split(delimiter, -1))
                .map(field -> Sheet.bare(field.strip()))
                .toList();
    }

    /** How many cells a row seems to have. Up to five groups of symbols are boxes; more are cells. */
    static int likelyWidth(String row) {
        List<String> fields = fields(row);
        List<String> tokens = tokens(row);
        boolean spacesOnly = row.chars().noneMatch(Symbols::isBlank);
        boolean cellPerField = fields.size() >= Grid.MIN_SIZE && fields.stream().allMatch(field -> field.length() <= 2);
        if (cellPerField && (spacesOnly || tokens.size() + 1 < fields.size())) {
            return fields.size();
        }
        for (int size : Box.USUAL_SIZES) {
            if (spacesOnly
                    && Box.usualFor(size).orElseThrow().height() == fields.size()
                    && !framed(row.strip(), size).isEmpty()) {
                return size;
            }
        }
        boolean marks = tokens.size() == 4 && tokens.stream().allMatch(token -> token.matches("1?2?3?4?"));
        return tokens.size() > 5 || marks ? tokens.size() : characters(row).size();
    }

    private static boolean hasEmptyField(String row) {
        return EMPTY_FIELD.matcher(row).find();
    }

    /** Drops a spreadsheet's margins and spacer columns, where only one way of doing so leaves the right number. */
    private static List<List<String>> withoutEmptyColumns(List<List<String>> rows, int size) {
        int width = rows.get(0).size();
        if (width <= size || rows.stream().anyMatch(row -> row.size() != width)) {
            return rows;
        }
        int[] used = IntStream.range(0, width)
                .filter(column -> rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
                .toArray();
        if (used.length < size - 2 || used[0] > MAX_MARGIN) {
            return rows;
        }
        int span = used[used.length - 1] - used[0] + 1;
        int[] kept = span == size || (span < size && used[0] == 0)
                ? IntStream.range(used[0], used[0] + size).toArray()
                : used;
        return kept.length != size
                ? rows
                : rows.stream()
                        .map(row -> Arrays.stream(kept).mapToObj(row::get).toList())
                        .toList();
    }

    /** Empty unless every symbol stands exactly where a cell belongs. */
    private static List<String> framed(String row, int size) {
        if (row.length() < 2 || !row.startsWith("|") || !row.endsWith("|")) {
            return List.of();
        }
        String[] boxes = row.substring(1, row.length() - 1).split("\\|", -1);
        int perBox = size / boxes.length;
        List<String> cells = new ArrayList<>();
        for (String box : boxes) {
            int pitch = perBox == 0 ? 0 : box.length() / perBox;
            if (pitch == 0 || box.length() != boxes[0].length() || box.length() % perBox > 1) {
                return List.of();
            }
            for (int cell = 0; cell < perBox; cell++) {
                int end = cell == perBox - 1 ? box.length() : (cell + 1) * pitch;
                String content = box.substring(cell * pitch, end).strip();
                if (content.length() > (size > 9 ? 2 : 1)) {
                    return List.of();
                }
                cells.add(content);
            }
        }
        return cells.size() == size ? cells : List.of();
    }
}
