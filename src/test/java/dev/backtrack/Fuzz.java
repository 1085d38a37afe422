package dev.backtrack;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Hostile texts for parsers, the same on every run. */
public final class Fuzz {
    private static final List<String> FILLERS = List.of(
            " ",
            "\t",
            "\u00a0",
            "\u0301",
            "\"",
            "'",
            "[",
            "]",
            "{",
            "(",
            "-",
            ",",
            "|",
            "1",
            "0",
            ".",
            "\n",
            "a,",
            "1\n",
            "1234\n\n",
            "\"\n",
            "{},");
    private static final List<String> ENDS =
            List.of("", "1", "z", "[", "]", "\"", "|", "=", "{\"puzzle\":\"", "<game>", "id,puzzle\n", "puzzle=");

    private Fuzz() {}

    /** Returns good texts with a few edits each: a piece is dropped, doubled, or replaced by a filler or other text. */
    public static Stream<String> mutations(List<String> good, int count) {
        Random random = new Random(1);
        return Stream.generate(() -> mutate(pick(good, random), pick(good, random), random))
                .limit(count);
    }

    /** Every filler, repeated to about {@code length} characters between a few others. */
    public static Stream<String> runs(int length) {
        Random random = new Random(length);
        return FILLERS.stream().flatMap(filler -> {
            String run = filler.repeat(length / filler.length());
            return Stream.of("1" + run + "z", pick(ENDS, random) + run + pick(ENDS, random), pick(ENDS, random) + run);
        });
    }

    private static String mutate(String good, String other, Random random) {
        StringBuilder text = new StringBuilder(good);
        for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
            int start = random.nextInt(text.length() + 1);
            int end = Math.min(text.length(), start + random.nextInt(1 << random.nextInt(6)));
            String replacement = switch (random.nextInt(4)) {
                case 0 -> "";
                case 1 -> text.substring(start, end).repeat(2);
                case 2 -> pick(FILLERS, random).repeat(1 + random.nextInt(1 << random.nextInt(8)));
                default -> other.substring(random.nextInt(other.length()));
            };
            text.replace(start, end, replacement);
        }
        return text.toString();
    }

    private static String pick(List<String> texts, Random random) {
        return texts.get(random.nextInt(texts.size()));
    }
}
