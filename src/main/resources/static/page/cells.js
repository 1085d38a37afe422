/** The API names a cell by its row and column, from 1. The page numbers cells in reading order, from 0. */

/** @typedef {{row: number, column: number}} Cell */

/** @type {(index: number, size: number) => Cell} */
export const cellAt = (index, size) => ({ row: Math.floor(index / size) + 1, column: (index % size) + 1 });

/** @type {(cell: Cell, size: number) => number} */
export const indexOf = (cell, size) => (cell.row - 1) * size + cell.column - 1;

/** @param {Cell} cell */
export const nameOf = (cell) => `row ${cell.row} column ${cell.column}`;

/** @type {(length: number) => number[]} 0, 1, 2 and so on */
export const range = (length) => Array.from({ length }, (_, index) => index);

/** @type {<T>(cells: T[], size: number) => T[][]} */
export const rowsOf = (cells, size) => range(size).map((row) => cells.slice(row * size, (row + 1) * size));
