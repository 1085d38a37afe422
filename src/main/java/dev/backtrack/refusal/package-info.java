/** Why a request is turned down, in words meant for its sender. Every layer may refuse; only HTTP adds a status. */
@NullMarked
package dev.backtrack.refusal;

import org.jspecify.annotations.NullMarked;
