package dev.backtrack.drawing;

/** Whether a PDF is printed in colour or in black ink alone. */
public enum Ink {
    COLOR,
    /** Everything is printed in black or a shade of grey. */
    BLACK;

    /** A press may lose a tint that is paler than this, which is 12% of black. */
    private static final int PALEST_GREY = 0xE0;

    /** The colour in which a line or an area is printed. */
    int forShape(int colour) {
        if (this == COLOR || colour == Drawing.WHITE) {
            return colour;
        }
        // These are the weights of red, green and blue in ITU-R BT.601.
        int brightness = (299 * (colour >> 16) + 587 * (colour >> 8 & 255) + 114 * (colour & 255)) / 1000;
        return Math.min(brightness, PALEST_GREY) * 0x010101;
    }

    /**
     * The colour in which text is printed. With black ink it is solid black, because a press makes grey from dots,
     * which would blur small letters.
     */
    int forText(int colour) {
        return this == COLOR || colour == Drawing.WHITE ? colour : Drawing.BLACK;
    }
}
