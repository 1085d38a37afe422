/** What a publisher can choose about a book: its paper, its captions, its words and how many grids a page has. */
@NullMarked
package dev.backtrack.sudoku.print.book.design;

import org.jspecify.annotations.NullMarked;
