// What the page asks of the C++, and the shapes of the answers.

/**
 * @typedef {{id: string, label: string, learns: boolean, formats: string[], group: string}} Player
 * @typedef {{id: string, label: string, most_rate: number, knobs: Record<string, number>,
 *   options: Record<string, {form: string, help: string}>}} Method
 * @typedef {object} Setup
 * @property {string} game
 * @property {Record<string, string>} games Each game's title.
 * @property {import("../../export/web/look.js").Look} look
 * @property {string} move_noun
 * @property {Player[]} players
 * @property {string} opponent
 * @property {boolean} follows Whether the skill follows the results, unless the person says otherwise.
 * @property {number} explore
 * @property {Mark} mark
 * @property {string} starter
 * @property {Method[]} methods
 * @property {Record<string, number>} most
 *
 * @typedef {"x" | "o"} Mark
 * @typedef {"first" | "second"} Side The one that starts, and the other.
 * @typedef {{move: number, after?: number[], result?: string, prospect?: string}} Option
 * @typedef {{cells: number[], turned_cells: number[], orientation: number, encoding: string,
 *   inputs: number[], hidden: number[][], unmasked: number[], legal: number[],
 *   probabilities: number[]}} NetworkView
 * @typedef {{cells: number[], value: number, windows: {cells: number[], change: number}[]}} PatternView
 * @typedef {{move: number, by_chance: boolean, preferred?: number, depth?: number,
 *   patterns?: PatternView}} Why
 * @typedef {{moves: number[], movers: Side[], cells: number[], outcome: Side | "draw" | null,
 *   to_move: Side | null, turn?: import("../../export/web/last_turn.js").Turn, options: Option[],
 *   preferred?: number, may_stray?: boolean, why?: Why, network?: NetworkView}} View
 *
 * @typedef {{number: number, side: number, move: number, value: number, value_proved: boolean,
 *   best: number, best_value: number, best_proved: boolean, verdict: string,
 *   turning_point: boolean}} ReviewedMove
 * @typedef {{moves: ReviewedMove[], in_discs: boolean}} Review
 *
 * @typedef {{positions: number, keeps_result: number, keeps_result_interval?: number[]}} Tally
 * @typedef {{p_win: number, p_loss: number, games?: number}} Odds
 * @typedef {Tally & {critical: Tally, quickest: number, missed_wins: number | null,
 *   missed_blocks: number | null, discs_lost?: number, missing: number, first: Odds, second: Odds,
 *   sample: boolean, verdict: string, error?: string}} Grade
 * @typedef {{counts: string, figures: Record<string, number[][]>, restarts: number[]}} Chart
 * @typedef {{share: number, words: string}} Progress
 *
 * @typedef {object} Transport How requests reach the C++: by HTTP, or in a worker.
 * @property {(route: string, request: object) => Promise<any>} ask
 * @property {(request: Record<string, string>) => Promise<Blob>} download
 * @property {(route: string, request: {job: string} & Record<string, unknown>,
 *   onProgress: (progress: Progress) => void,
 *   stop: AbortSignal) => Promise<any>} run For long work. It may be called again with the same job.
 * @property {(job: string) => Promise<void>} cancel Ends a job that an earlier visit left behind.
 *
 * @typedef {{game: string, player: Player, file?: {name: string, text: string}}} Seated
 */

/** A name for a piece of long work. */
export const newJob = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The C++ has answered, with a no. */
export class Refusal extends Error {
  /** @param {{error: string, missing?: boolean}} failure */
  constructor({ error, missing = false }) {
    super(error);
    this.missing = missing;
  }
}

/**
 * Calls `request` with the keys that name a player. The page keeps the file of each player that it
 * made, and hands it over again if the other side has forgotten it.
 * @template T
 * @param {Transport} transport
 * @param {Seated} seated
 * @param {(who: {game: string, player: string}) => Promise<T>} request
 */
export async function withPlayer(transport, seated, request) {
  const { game, player, file } = seated;
  try {
    return await request({ game, player: player.id });
  } catch (error) {
    if (!(error instanceof Refusal && error.missing && file)) throw error;
    await transport.ask("seat", { game, ...file, player: player.id });
    return request({ game, player: player.id });
  }
}
