// Plays moves by themselves, one line at a time. Any other change of the study stops it.

/** @import {Move, Study} from "../types.js" */
/** @import {Session} from "./session.js" */
import { adopted, atLine, atMain, pathOf, withFinish } from "./study.js";

/** Milliseconds between moves. */
const PAUSES = { finishing: 70, quick: 260, watched: 480 };

export class Playback {
  /** @type {object | null} */
  #run = null;
  #session;
  #onChange;

  /**
   * @param {Session} session
   * @param {(isPlaying: boolean) => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
  }

  get isPlaying() {
    return this.#run !== null;
  }

  stop() {
    this.#run = null;
    this.#onChange(false);
  }

  /** Plays the open side line, from its start if it is at its end. */
  async watch() {
    const left = (/** @type {Study} */ { open }) => (open ? open.line.entries.length - open.at : 0);
    await this.#session.change((study) => (left(study) === 0 ? atLine(study, 0) : null), "noted");
    await this.#play("watched", left, (study) => study.open && atLine(study, study.open.at + 1));
  }

  /** Makes the open side line the player's own, and plays it. */
  async follow() {
    const line = this.#session.state?.study.open?.line;
    if (line && (await this.#session.change(adopted, "noted"))) await this.#playMain("quick", pathOf(line).length);
  }

  /** @param {Move[]} moves */
  async finish(moves) {
    const from = this.#session.state?.table;
    if (await this.#session.change((study, table) => (table === from ? withFinish(study, moves) : null), "noted")) {
      await this.#playMain("finishing", this.#session.state?.study.game.entries.length ?? 0);
    }
  }

  /**
   * @param {keyof typeof PAUSES} pace
   * @param {number} until
   */
  #playMain(pace, until) {
    return this.#play(pace, ({ game }) => until - game.at, (study) => atMain(study, study.game.at + 1));
  }

  /**
   * @param {keyof typeof PAUSES} pace
   * @param {(study: Study) => number} stepsLeft
   * @param {(study: Study) => Study | null} step
   */
  async #play(pace, stepsLeft, step) {
    const run = (this.#run = {});
    this.#onChange(true);
    try {
      for (let isFirst = true; this.#run === run && this.#session.state; isFirst = false) {
        const left = stepsLeft(this.#session.state.study);
        if (left <= 0) break;
        if (!isFirst || pace === "finishing") await new Promise((resume) => setTimeout(resume, PAUSES[pace]));
        await this.#session.change((study) => (this.#run === run ? step(study) : null), left > 1 ? "playing" : "playedOut");
      }
    } finally {
      if (this.#run === run) this.stop();
    }
  }
}
