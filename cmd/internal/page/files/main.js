// Joins the parts: every change of the game comes through `changed`, which redraws them and forgets earlier answers.

/** @import {Cause, State} from "./game/session.js" */
/** @import {Stage} from "./panel/questions.js" */
import { listenForDrags } from "./board/drag.js";
import { listenForPresses } from "./board/input.js";
import { BoardView } from "./board/view.js";
import { button, html, the } from "./dom.js";
import { offerNewGames, offerOwnGames } from "./game/dialogs.js";
import { isCoached } from "./game/game.js";
import { fromLink, toLink } from "./game/link.js";
import { perform } from "./game/perform.js";
import { Session } from "./game/session.js";
import { saveFile, shareLink } from "./game/share.js";
import { keep, kept } from "./game/storage.js";
import { clearAnswer, showAnswer } from "./panel/answer.js";
import { lightUp } from "./panel/light.js";
import { showError, showMessage } from "./panel/message.js";
import { makePicker } from "./panel/picker.js";
import { fairHint, peekingHint, solve } from "./panel/questions.js";
import { clearReview, review } from "./panel/review.js";
import { showStatus } from "./panel/status.js";
import { cancelWork } from "./panel/work.js";
import { causeOf, count } from "./words.js";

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
  const made = game.at === (before?.game.at ?? 0) + 1 && before?.table.moves.find(({ move }) => move === game.entries[game.at - 1]);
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
      button("New game", () => the("#new-game").click(), { class: "primary" }), button("Review it", () => the("#review-game").click())));
  } else if (isCoached(game, table)) {
    fairHint(table, stage);
  } else if (table.finish.length > 0 && cause !== "stepped") {
    perform(session, table.finish, "finishing");
  } else if (isOwnDeal) {
    solve(table, stage, false);
  }
}

/** @type {Record<string, (state: State) => unknown>} */
const tools = {
  "#hint": ({ table }) => fairHint(table, stage),
  "#peek": ({ table }) => peekingHint(table, stage),
  "#solve": ({ table }) => solve(table, stage, true),
  "#review-game": ({ game }) => review(game, async (moment, wasMistake) => {
    await session.change(() => moment, "stepped").catch(showError);
    if (wasMistake && session.state?.game === moment) fairHint(session.state.table, stage);
  }),
  "#share": shareLink,
  "#save": saveFile,
};
for (const [tool, use] of Object.entries(tools)) {
  the(tool).addEventListener("click", () => session.state && the(tool).ariaDisabled !== "true" && use(session.state));
}
// These take their turn even while they look disabled, since a move may be on its way.
the("#undo").addEventListener("click", () => session.step(-1).catch(showError));
the("#redo").addEventListener("click", () => session.step(1).catch(showError));

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.altKey || document.querySelector("dialog[open]") || (isCommand && key !== "z" && key !== "y")) return;
  const tool = { z: event.shiftKey ? "#redo" : "#undo", y: "#redo", h: "#hint", d: "[data-pile=S] .slot" }[key];
  if (!tool) return;
  event.preventDefault();
  the(tool)?.click();
});

/**
 * @param {string | null} link
 * @param {string} what it is called if it cannot be opened
 * @returns {Promise<string>} why it could not, or else nothing
 */
async function tryToOpen(link, what) {
  try {
    if (link) await session.open(fromLink(link));
    return "";
  } catch (error) {
    return `${what} cannot be opened: ${causeOf(error)}`;
  }
}

/** Opens the address's link. It is then taken out, so that a reload finds the game as it has gone on. */
async function followLink() {
  const fault = await tryToOpen(location.hash.slice(1), "That link");
  history.replaceState(null, "", location.pathname + location.search);
  return fault;
}

listenForPresses(view, enter);
listenForDrags(view, enter);
offerOwnGames((game) => session.open(game));
const deal = offerNewGames((game) => session.open(game));
showStatus(null);
addEventListener("hashchange", async () => showMessage(await followLink()));

const faults = [await followLink()];
if (!session.state) faults.push(await tryToOpen(kept("game"), "Your last game"));
if (!session.state) await deal();
if (faults.some(Boolean)) showMessage(faults.filter(Boolean).join("\n"));
