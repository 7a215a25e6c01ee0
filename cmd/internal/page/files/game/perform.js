/** @import {Move} from "../types.js" */
/** @import {Session} from "./session.js" */
import { startWork } from "../panel/work.js";
import { stepped, withLineAhead } from "./game.js";

/** Milliseconds between moves. */
const PAUSES = { finishing: 70, quick: 260, watched: 480 };

/**
 * Plays a line by itself. If it is cancelled, the rest can be stepped through with redo.
 * @param {Session} session
 * @param {Move[]} line
 * @param {keyof typeof PAUSES} pace
 * @param {string} caption
 */
export const perform = (session, line, pace, caption = "Playing…") => startWork(caption, async (signal) => {
  const start = session.state;
  for (const [i, move] of line.entries()) {
    const pause = PAUSES[pace] * (move === "draw" ? 0.6 : 1);
    if (i > 0 || pace === "finishing") await new Promise((resume) => setTimeout(resume, pause));
    await session.change((state) => {
      if (signal.aborted || (i === 0 && state !== start)) return null;
      return stepped(i === 0 ? withLineAhead(state.game, line) : state.game, 1);
    }, i < line.length - 1 ? "performing" : "performed");
    if (signal.aborted) return;
  }
});
