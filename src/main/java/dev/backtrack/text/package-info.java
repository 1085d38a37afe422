/** Text as people save it: its encodings, and the many look-alikes of ASCII. */
@NullMarked
package dev.backtrack.text;

import org.jspecify.annotations.NullMarked;
