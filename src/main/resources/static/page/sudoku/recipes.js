/** The kinds, sizes and levels that the service can generate. A browser test compares them with the service's own. */

import { capitalised } from "../wording.js";

/** @typedef {{variant: string, size: number, level: string}} Recipe */
/** @typedef {Record<number, string[]>} LevelsBySize */

const TO_HARD = ["easy", "medium", "hard", "any"];
const TO_EXPERT = ["easy", "medium", "hard", "expert", "any"];
const ALL = ["easy", "medium", "hard", "expert", "extreme", "any"];
const SIX_AND_NINE = { 6: TO_HARD, 9: TO_HARD };

/** @type {Record<string, {name: string, levels: LevelsBySize}>} */
export const VARIANTS = {
  classic: {
    name: "classic",
    levels: {
      4: ["easy", "any"], 6: TO_EXPERT, 8: TO_EXPERT, 9: ALL, 10: TO_EXPERT, 12: ALL, 16: TO_EXPERT,
      25: ["medium", "hard", "any"],
    },
  },
  diagonal: { name: "diagonal", levels: { 6: TO_EXPERT, 9: ALL } },
  jigsaw: { name: "jigsaw", levels: { 6: TO_EXPERT, 9: ALL } },
  killer: { name: "killer", levels: SIX_AND_NINE },
  thermo: { name: "thermo", levels: SIX_AND_NINE },
  arrow: { name: "arrow", levels: SIX_AND_NINE },
  kropki: { name: "kropki", levels: SIX_AND_NINE },
  sandwich: { name: "sandwich", levels: SIX_AND_NINE },
  whisper: { name: "whisper", levels: SIX_AND_NINE },
  renban: { name: "renban", levels: SIX_AND_NINE },
  antiknight: { name: "anti-knight", levels: SIX_AND_NINE },
  windoku: { name: "windoku", levels: { 9: TO_HARD } },
};

/** @param {string} variant */
export const sizesOf = (variant) => Object.keys(VARIANTS[variant].levels).map(Number);

/**
 * Replaces a size or level that the variant does not have.
 * @type {(wanted: Recipe) => Recipe}
 */
export function nearestOffered({ variant, size, level }) {
  const offeredSize = sizesOf(variant).includes(size) ? size : 9;
  const levels = VARIANTS[variant].levels[offeredSize];
  const distance = (/** @type {string} */ other) => Math.abs(ALL.indexOf(other) - ALL.indexOf(level));
  const graded = levels.filter((other) => other !== "any").sort((one, other) => distance(one) - distance(other));
  return { variant, size: offeredSize, level: levels.includes(level) ? level : graded[0] };
}

/**
 * The query for a recipe. The page picks the seed, so that the curl line gives the same puzzles again.
 * @param {Recipe} recipe
 */
export function queryOf({ variant, size, level }) {
  const seed = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  return new URLSearchParams({ variant, size: String(size), difficulty: level, seed });
}

/** @type {(recipe: Recipe, level: string) => string} */
export const titleOf = ({ variant, size }, level) => capitalised(`${level} ${VARIANTS[variant].name} ${size}×${size}`);
