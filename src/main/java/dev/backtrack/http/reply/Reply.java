package dev.backtrack.http.reply;

import dev.backtrack.drawing.Drawing;
import dev.backtrack.search.Status;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** What a reply record may be, besides JSON. {@link ReplyConverters} and {@link ReplyAdvice} act on these. */
public final class Reply {
    /** A reply that has a form as plain text. */
    public interface AsText {
        void writeText(OutputStream out) throws IOException;
    }

    /** A reply that has a form as a picture, which is sent as SVG or PNG. */
    public interface AsPicture {
        Drawing drawing();

        /** What a screen reader says. */
        String pictureTitle();
    }

    /** A reply that gives the verdict on a posted puzzle, which the metrics count. */
    public interface WithVerdict {
        Status status();
    }

    /** A part of a longer list. */
    public interface Paged {
        /** The URL of the following page. It is also sent as a Link header, for formats with no room for it. */
        @Nullable
        String next();

        /** Whether the deadline ended the page, so that asking again may give another. */
        boolean cutShort();
    }

    private Reply() {}
}
