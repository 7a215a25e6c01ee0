/** Such as "TH", or "??" for a card that is unseen. */
export type Card = string;
/** Such as "7H:W-4" or "draw". */
export type Move = string;
/** A list of moves, or the text of a file of them. */
export type Moves = Move[] | string;
export type Verdict = "winnable" | "unwinnable" | "unknown";
export type Reason = "timeout" | "max-nodes" | "memory" | "interrupted" | "unseen-cards";
export type Numbering = "solvitaire" | "klondike-solver" | "greenfelt" | "pysol" | "microsoft" | "kpat";
export type Difficulty = "easy" | "medium" | "hard";
/** "S", "W", "F" and a suit, or a column's number. */
export type PileName = string;

export interface Rules {
  draw: number;
  /** 0 is unlimited. */
  passes: number;
  face_up: boolean;
  worry_back: boolean;
}

interface RuleKeys extends Partial<Rules> {
  rules?: Partial<Rules>;
  numbering?: Numbering;
}

export interface Pile {
  name: PileName;
  /** From the deepest, so the stock's last card is drawn first. */
  cards: Card[];
  face_down: number;
}

/** A game has a seed, or piles, or a board: the text of a file in any format. */
interface GameKeys extends RuleKeys {
  seed?: string | number;
  /** A pile that is left out is empty. */
  piles?: (Omit<Pile, "face_down"> & { face_down?: number })[];
  /** Beside piles: the times that the waste has been turned over. */
  passes_used?: number;
  board?: string;
  after?: Moves;
  moves_format?: "plain" | "letters" | "klondike-solver" | "ksolve";
}

interface LimitKeys {
  /** Such as "500ms" or "2s". */
  timeout?: string;
  max_nodes?: number;
  /** Such as "64MiB". */
  memory?: string;
  method?: "auto" | "search" | "prover";
  /** The module has one for each request. */
  workers?: 1;
}

/** The keys of each command. */
export interface Requests {
  solve: GameKeys & LimitKeys & { shortest?: boolean; score?: boolean; proof?: boolean; verdict_only?: boolean; expect?: Verdict };
  hint: GameKeys & LimitKeys & { samples?: number; fair?: boolean; stock_seen?: boolean };
  explain: GameKeys & LimitKeys & { moves?: Moves; fair?: boolean };
  play: GameKeys & LimitKeys;
  rate: GameKeys & LimitKeys & { shortest?: boolean };
  plan: GameKeys & LimitKeys & { stock_seen?: boolean };
  /** It takes moves, or else the text of a proof. */
  verify: GameKeys & { moves?: Moves; proof?: string };
  deal: GameKeys & { format?: "line" | "board" | "solvitaire" | "digits" | "names" };
  table: GameKeys & { entries?: (Move | Card)[]; every_card?: boolean; mask?: boolean; history?: boolean };
  find: RuleKeys & LimitKeys & { from?: string | number; count?: number; difficulty?: Difficulty; fair?: boolean; shortest?: boolean };
}

interface Game {
  seed: string | null;
  numbering: Numbering | null;
  after?: Move[];
  deal: string | null;
  board?: string;
  rules: Rules;
}

interface Ruling {
  verdict: Verdict;
  reason?: Reason;
}

/** A verdict if every card is known, and otherwise a share of the samples. */
interface Tally extends Partial<Ruling> {
  win_share?: number;
  unknown?: number;
}

export interface Knot {
  cards: Card[];
  reasons: string[];
  /** The same reasons a case at a time, each with the cards that are stuck in it. */
  parts: { cards: Card[]; reasons: string[] }[];
}

export interface Score {
  cards: number;
  proved: boolean;
  at_most: number;
  moves: Move[];
}

/** From 0 to 1. Under a limit on passes it is null, unless the game is Draw 1 or Draw 3. */
type Chance = number | null;

interface Plan {
  plan: Move[];
  chance: Chance;
  /** The chance is an upper bound, since the player sees only the top card of a draw. */
  chance_at_most?: true;
  /** The limit that cut the thinking short. */
  rough?: Reason;
  knot?: Knot;
  why: string;
  /** The best few plans, with the chosen one first. */
  options: { plan: Move[]; chance: Chance }[];
}

interface Decision {
  after: number;
  chance: Chance;
  cost: Chance;
  luck: Chance;
  better: Move[] | null;
  /** The move at which it left the better plan. */
  mistake: { after: number; played: Move; instead: Move[]; lost_win: boolean } | null;
}

/** The answer to each command. */
export interface Answers {
  solve: Game & Ruling & {
    moves: Move[];
    nodes: number;
    seconds: number;
    shortest?: { proved: boolean; at_least: number } | null;
    score?: Score;
    /** Whether the checker accepted a proof of the loss. */
    checked?: boolean;
    proof?: string;
  };
  hint: Game & Tally & Partial<Plan> & { samples?: number; best: Move | null; moves: (Tally & { move: Move })[]; score?: Score };
  explain: Game & Ruling & {
    knot: Knot | null;
    knot_timeout?: true;
    argument: { cases: number; sentences: string[] } | null;
    /** The cases of a proof that is too long for an argument. */
    proof_cases?: number;
    fewest_passes: number | null;
    easier: (Ruling & { rules: Rules })[];
    review?: { winnable_after: number | null; unwinnable_after: number | null; mistake: Move | null; better: Move | null; reason?: Reason };
    decisions?: Decision[];
    unjudged?: Reason;
    chance_at_most?: true;
  };
  play: Game & { won: boolean; cards: number; moves: Move[]; reason?: Reason };
  /** A deal that is not winnable has null for each part of the grade, and so has a part that a limit left open. */
  rate: Game & Ruling & {
    difficulty: Difficulty | null;
    simple_wins: number | null;
    fair_win: boolean | null;
    length: number | null;
    shortest?: { proved: boolean; at_least: number } | null;
  };
  plan: Game & Plan & { verdict: Verdict | null; steps: string[]; summary: string };
  /** Moves get won and length, and a proof gets at_most. */
  verify: Game & { won?: true; length?: number; at_most?: number };
  deal: Game & { text?: string };
  table: Game & {
    rules_text: string;
    piles: Pile[];
    passes_used: number;
    moves: { move: Move; card: Card | null; from: PileName; to: PileName; words: string }[];
    finish: Move[];
    won: boolean;
    unseen: Card[];
    wanted: { pile: PileName; depth: number; words: string } | null;
    start: string;
    saved: string;
    /** Won less the stake, in a Vegas game. */
    dollars?: number;
    history?: { words: string[]; board: string; entries: (Move | Card)[] };
  };
  find: {
    numbering: Numbering;
    rules: Rules;
    difficulty?: Difficulty;
    fair?: true;
    seeds: string[];
    pars?: { moves: number; proved: boolean; at_least: number }[];
    deals: number;
    unknown: number;
  };
}

export type Request<Command extends keyof Requests = keyof Requests> = { command: Command; id?: unknown } & Requests[Command];

/** A bad request gets an error in place of its answer. */
export type Reply<Command extends keyof Answers = keyof Answers> = { id?: unknown } & (
  | (Answers[Command] & { notes?: string[]; error?: undefined })
  | ({ error: string } & { [Key in keyof Answers[Command]]?: undefined })
);

export interface Solver {
  /** A fair hint is answered as a plan is. */
  ask(request: Request<"hint"> & { fair: true }, options?: { signal?: AbortSignal }): Promise<Reply<"plan">>;
  /** Rejects only if the signal is aborted, or the module cannot run. */
  ask<Command extends keyof Requests>(request: Request<Command>, options?: { signal?: AbortSignal }): Promise<Reply<Command>>;
}

export const solver: Solver;
export default solver;
