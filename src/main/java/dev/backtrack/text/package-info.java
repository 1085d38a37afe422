/** Text as people save it: its encodings, the many look-alikes of ASCII, and the refusal of what cannot be read. */
@NullMarked
package dev.backtrack.text;

import org.jspecify.annotations.NullMarked;
