// Joins the parts: every change of the study comes through `changed`, which redraws them from it.

/** @import {Cause, State} from "./game/session.js" */
/** @import {Act} from "./panel/steps.js" */
/** @import {Entry} from "./types.js" */
import "./clicks.js";
import { celebrate } from "./board/celebrate.js";
import { listenForDrags } from "./board/drag.js";
import { entranceOf, listenForPresses } from "./board/input.js";
import { BoardView } from "./board/view.js";
import { the } from "./dom.js";
import { Editor } from "./editor/editor.js";
import { keepFocus } from "./focus.js";
import { isCoached } from "./game/game.js";
import { offerNewGames } from "./game/new-game.js";
import { offerOwnGames } from "./game/own-game.js";
import { Playback } from "./game/playback.js";
import { remember } from "./game/recent.js";
import { resume } from "./game/resume.js";
import { Session } from "./game/session.js";
import { isAdvice, isOnMain, shownOf } from "./game/study.js";
import { listenForKeys } from "./keys.js";
import { clearAnswer } from "./panel/answer.js";
import { findPar, showEnding } from "./panel/ending.js";
import { lightUp } from "./panel/light.js";
import { makeLinePanel, marksOf, showPlaying } from "./panel/line.js";
import { showError, showMessage } from "./panel/message.js";
import { makeMovesPanel } from "./panel/moves.js";
import { planOf, put, solutionOf } from "./panel/questions.js";
import { makeReviewPanel } from "./panel/review.js";
import { showStatus } from "./panel/status.js";
import { listenForSteps, showSteps } from "./panel/steps.js";
import { listenForTools } from "./panel/tools.js";
import { makeWantedPanel } from "./panel/wanted.js";
import { cancelWork } from "./panel/work.js";

const view = new BoardView(the("#board"));
const session = new Session({ changed, waits: (isWaiting) => view.root.setAttribute("aria-busy", String(isWaiting)) });
const playback = new Playback(session, showPlaying);
const editor = new Editor(session);

/** @type {Act} */
const act = (next, cause) => session.change(next, cause).catch(showError);
const enter = (/** @type {() => Entry | undefined} */ choose) => session.enter(choose).catch(showError);
const wanted = makeWantedPanel((card) => enter(() => card));
const panels = [showStatus, wanted.show, makeLinePanel(act, playback), makeMovesPanel(act), makeReviewPanel(act), showEnding];

/**
 * @param {State} now
 * @param {Cause} cause
 * @param {State | null} before
 */
function changed(now, cause, before) {
  const { study, table } = now;
  const isSameLine = study.open?.line === before?.study.open?.line;
  if (cause !== "playing" && !(cause === "noted" && isSameLine)) playback.stop();
  if (cause !== "playing" && cause !== "noted") cancelWork();
  if (cause === "opened") view.gather();
  if (cause !== "noted" || !isSameLine) clearAnswer();
  if (!remember(now)) showMessage("This browser will not keep the game. Use Link or Save before you leave.");
  else if (cause !== "noted") showMessage("");

  showSteps(study);
  for (const show of panels) show(now);
  Object.assign(view, { table, marks: marksOf(study), hand: table === before?.table ? view.hand : null }).draw();
  if (table !== before?.table) lightUp(table);
  const isOneOn = cause !== "opened" && before && shownOf(before.study).length === shownOf(study).length - 1;
  const made = isOneOn && before.table.moves.find(({ move }) => move === shownOf(study).at(-1));
  if (cause !== "noted") the("#last-move").textContent = made ? made.words : "";
  if (cause !== "playing" && cause !== "noted" && isOnMain(study) && !table.wanted) goOn(now, cause, before);
}

/**
 * What the page does unasked, on the player's own line.
 * @param {State} now
 * @param {Cause} cause
 * @param {State | null} before
 */
function goOn(now, cause, before) {
  const { study: { game, open }, table } = now;
  const hasMoved = cause === "played" || (cause === "playedOut" && (!open || game.at === shownOf(now.study).length));
  const isFollowingALine = open && !(isAdvice(open.line) && open.at > 0 && open.at === open.line.entries.length);
  const isNewDeal = cause === "opened" ? !!before && !game.source.seed && !open : cause === "played" && !!before?.table.wanted;
  if (table.won) {
    if (hasMoved) celebrate(view);
    findPar(session, now);
  } else if (table.finish.length > 0) {
    if (hasMoved) playback.finish(table.finish).catch(showError);
  } else if (isCoached(game, table)) {
    if (!isFollowingALine) put(session, planOf);
  } else if (isNewDeal) {
    put(session, solutionOf);
  }
}

const entrance = () => (view.table ? entranceOf(view) : undefined);
const deal = offerNewGames(session);
listenForPresses(view, enter);
listenForDrags(view, enter);
listenForSteps(act);
listenForTools({ session, playback, editor, act });
listenForKeys(entrance, wanted.takes);
keepFocus(entrance);
offerOwnGames(session, editor);
showStatus(null);
addEventListener("hashchange", () => resume(session, deal));
resume(session, deal);
