// The types of a player for tictactoe, written by noughts export.
// You may use, change and sell this file freely, on the terms of the MIT licence.
// Copyright (c) 2026 The noughts developers

export const NOUGHTS_ROWS: number;
export const NOUGHTS_COLUMNS: number;
export const NOUGHTS_CELLS: number;
/** A move is a number from 0 up to this. */
export const NOUGHTS_MOVES: number;

/** A game under way. The four methods that choose a move return -1 once it is over. */
export class Game {
  /** Row by row from the top: 0 is empty, and 1 and up are the pieces. */
  readonly cells: number[];
  /** Who moves next: 1 or 2. */
  readonly side: number;
  /** 0 while the game goes on, 1 or 2 for the winner, 3 for a draw. */
  readonly result: number;
  /** The legal moves, lowest first. */
  moves(): number[];
  /** A move that is not legal throws a RangeError, and changes nothing. */
  play(move: number): void;
  copy(): Game;
  /** The moves so far. */
  history(): number[];
  moveName(move: number): string;
  /** The best move when it looks `depth` moves ahead. */
  search(depth: number): number;
  /** The best move that it finds by visiting at most `nodes` positions. */
  think(nodes: number): number;
  /** A move for people, at a skill from 0 to 100. */
  skillMove(skill: number, random?: number): number;
  /** The same at a level from 1 to 5. */
  levelMove(level: number, random?: number): number;
}

/** 9 cells, row by row from the top: 0 is empty, 1 the player who started, 2 (or -1) the other. */
export type Board = ArrayLike<number>;
export type WritableBoard = { [cell: number]: number; readonly length: number };

/** A new game, which side 1 starts. An array that is passed in gets filled. */
export function noughts_start(): number[];
export function noughts_start<Filled extends WritableBoard>(board: Filled): Filled;
export function noughts_legal(board: Board, side: number, move: number): boolean;
/** Changes the board. Returns the side that moves next, or 0 once the game is over. */
export function noughts_play(board: WritableBoard, side: number, move: number): number;
/** The best move when it looks `depth` moves ahead, or -1 if that side has none. */
export function noughts_search(board: Board, side: number, depth: number): number;
/** A move at a level from 1 to 5, or -1 if that side has none. */
export function noughts_level_move(board: Board, side: number, level: number, random?: number): number;
/** 0 while the game goes on, 1 or 2 if that player has won, and 3 for a draw. */
export function noughts_result(board: Board): number;

/** The network's best move, or -1 if the game is over. */
export function noughts_move(board: Board): number;
/** That move `level` times in 100, and otherwise any legal one. */
export function noughts_move_at(board: Board, level: number, random?: number): number;
export function noughts_probabilities(board: Board, probabilities?: number[]): number[];
