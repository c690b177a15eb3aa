// What the user is working on. The grid, the Input box, the answer, the address and what is stored all follow from it.

import type { Words } from "../shared/words";
import type { Board, MapOptions, Searches } from "./protocol";

export interface Work {
  board: Board;
  /** The text or file that the board was read from, or is to be read from. An edit of the board ends it. */
  input?: Input;
  searches: Searches;
  /** Whether the user drew or brought the board, so that it is carried over to another problem. */
  isOwn: boolean;
  /** A token that a work shares with its edits. An example, an input or a link that takes its place has a new one. */
  lineage: object;
}

export interface Input {
  /** What stands in the Input box. */
  text: string;
  /** Whether it has been typed in since it was pasted or read. */
  isDraft?: boolean;
  /** What is read in its place: a file, or a text too long for the box. */
  bytes?: Uint8Array<ArrayBuffer>;
  /** The file's name, if it is a file. */
  name?: string;
  /** Its seed, if it was generated. */
  seed?: number;
  options: MapOptions;
  /** What it was last read as: a problem's input, or with null a map. */
  problem?: string | null;
  /** If it has been read, the board is one of its cases. */
  reading?: { cases: Board[]; chosen: number; notes: Words[]; output?: string };
  /** Why it could not be read. */
  refusal?: Words;
}

export const NO_OPTIONS: MapOptions = { format: "", cells: "", header: "", wall: "" };
/** With no search named, the Rust code picks a mistake that shows on the board. */
export const ANY_SEARCHES: Searches = ["", ""];

/** A board that takes the place of another work, and is not the user's own. */
export const fresh = (board: Board, searches: Searches): Work => ({ board, searches, isOwn: false, lineage: {} });

/** Whether the Input box holds a text that has not been read into the board. */
export const hasUnreadText = ({ input }: Work): boolean => Boolean(input?.text.trim() && !input.reading);
