// Joins the parts: every change of the game comes through `changed`, which redraws them and forgets earlier answers.

/** @import {Cause, State} from "./game/session.js" */
/** @import {Stage} from "./panel/questions.js" */
import { listenForDrags } from "./board/drag.js";
import { listenForPresses } from "./board/input.js";
import { BoardView } from "./board/view.js";
import { button, html, the } from "./dom.js";
import { isCoached } from "./game/game.js";
import { toLink } from "./game/link.js";
import { offerNewGames } from "./game/new-game.js";
import { offerOwnGames } from "./game/own-game.js";
import { perform } from "./game/perform.js";
import { resume } from "./game/resume.js";
import { Session } from "./game/session.js";
import { keep, kept } from "./game/storage.js";
import { clearAnswer, showAnswer } from "./panel/answer.js";
import { lightUp } from "./panel/light.js";
import { showError, showMessage } from "./panel/message.js";
import { makePicker } from "./panel/picker.js";
import { showPlan, solve } from "./panel/questions.js";
import { clearReview } from "./panel/review.js";
import { showStatus } from "./panel/status.js";
import { listenForTools } from "./panel/tools.js";
import { cancelWork } from "./panel/work.js";
import { count } from "./words.js";

const session = new Session(changed);
const view = new BoardView(the("#board"));
const enter = (/** @type {string} */ entry) => session.enter(entry).catch(showError);
const showPicker = makePicker(enter);

/** @type {Stage} */
const stage = {
  mark(marks) {
    view.marks = marks;
    view.draw();
  },
  perform: (line, pace, caption) => void perform(session, line, pace, caption),
};

/**
 * @param {State} now
 * @param {Cause} cause
 * @param {State | null} before
 */
function changed(now, cause, before) {
  const { game, table } = now;
  if (cause !== "performing") cancelWork();
  clearAnswer();
  if (cause === "opened") {
    clearReview();
    view.gather();
  }
  remember(now, cause);

  Object.assign(view, { table, marks: {}, hand: null }).draw();
  showStatus(now);
  showPicker(table);
  lightUp(table);
  const isOneOn = cause !== "opened" && before?.game.at === game.at - 1;
  const made = isOneOn && before.table.moves.find(({ move }) => move === game.entries[game.at - 1]);
  the("#last-move").textContent = made ? made.words : "";
  if (cause !== "performing" && !table.wanted) goOn(now, cause, before);
}

/**
 * @param {State} now
 * @param {Cause} cause
 */
function remember({ game }, cause) {
  const [link, replaced] = [toLink(game), kept("game")];
  if (cause === "opened" && replaced && replaced !== link) keep("earlier", replaced);
  showMessage(keep("game", link) ? "" : "This browser will not keep the game. Use Link or Save before you leave.");
}

/**
 * What the page does unasked.
 * @param {State} now
 * @param {Cause} cause
 * @param {State | null} before
 */
function goOn({ game, table }, cause, before) {
  const isOwnDeal = cause === "opened" ? !!before && !game.source.seed : !!before?.table.wanted;
  if (table.won) {
    showAnswer("Won!", `In ${count(table.after?.length ?? 0, "move")}`, html("div", { class: "buttons" },
      button("New game", () => the("#new-game").click(), { class: "primary" }),
      button("Review it", () => the("#review-game").click())));
  } else if (isCoached(game, table)) {
    showPlan(table, stage);
  } else if (table.finish.length > 0 && cause !== "stepped") {
    perform(session, table.finish, "finishing");
  } else if (isOwnDeal) {
    solve(table, stage, false);
  }
}

listenForPresses(view, enter);
listenForDrags(view, enter);
listenForTools(session, stage);
offerOwnGames((game) => session.open(game));
showStatus(null);
resume(session, offerNewGames((game) => session.open(game)));
