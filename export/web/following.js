// How a page's opponent follows the person's results.

const STEP = 10;

/**
 * The skill for the next game.
 * @param {number} skill
 * @param {"won" | "lost" | "drawn" | undefined} result The person's.
 */
export function nextSkill(skill, result) {
  const change = result === "won" ? STEP : result === "lost" ? -STEP : 0;
  return Math.min(100, Math.max(0, skill + change));
}

/**
 * Empty if the skill stays as it is.
 * @param {number} skill
 * @param {"won" | "lost" | "drawn" | undefined} result
 * @param {(skill: number) => string} nameOf
 */
export function followingText(skill, result, nameOf) {
  const next = nextSkill(skill, result);
  if (next === skill) return "";
  return `The next game is a little ${next > skill ? "harder" : "easier"} (${nameOf(next)}).`;
}
