/** Text as people save it, for both puzzles' readers: encodings, look-alikes of ASCII, and rows cut into cells. */
@NullMarked
package dev.backtrack.text;

import org.jspecify.annotations.NullMarked;
