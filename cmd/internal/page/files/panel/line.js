// The open side line: what it is, its moves, and for a lost game its argument.

/** @import {Playback} from "../game/playback.js" */
/** @import {State} from "../game/session.js" */
/** @import {Line, Marks, Study} from "../types.js" */
/** @import {Act} from "./steps.js" */
import { faceOf } from "../board/face.js";
import { button, enable, html, onPress, refill, the } from "../dom.js";
import { lengthOfMoves, movesIn, startsWith } from "../game/game.js";
import { adopted, atLine, isAdvice, isOnMain, left, opened, pathOf } from "../game/study.js";
import { capitalised, spoken, withSuitSigns } from "../words.js";
import { showError } from "./message.js";
import { showMoveList } from "./move-list.js";

const FAIR = "Fair: uses only the cards that you have seen";
const PEEKING = "Peeks: knows where every card is";
const OWN = "Your own moves, kept apart from your game";

/** @type {Record<Line["kind"], string>} */
const LABELS = { win: PEEKING, loss: PEEKING, peek: PEEKING, plan: FAIR, better: FAIR, earlier: OWN, try: OWN };

/**
 * What the open line points out on the board: the stuck cards of the case in hand, or once it is stepped into, its next move.
 * @param {Study} study
 * @returns {Marks}
 */
export function marksOf({ open }) {
  if (!open) return {};
  const knot = open.at === 0 ? open.line.parts?.[open.part].cards : undefined;
  return { knot, move: knot && open.line.kind === "loss" ? undefined : open.line.entries[open.at] };
}

/** @param {boolean} isPlaying */
export function showPlaying(isPlaying) {
  the("#line-play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
  the("#line-play use").setAttribute("href", `icons.svg#${isPlaying ? "pause" : "solve"}`);
}

/**
 * @param {Act} act
 * @param {Playback} playback
 * @returns {(state: State) => void} shows a state's line
 */
export function makeLinePanel(act, playback) {
  onPress(the("#line-play"), () => (playback.isPlaying ? playback.stop() : playback.watch().catch(showError)));
  onPress(the("#line-follow"), () => playback.follow().catch(showError));
  onPress(the("#line-adopt"), () => act(adopted, "stepped"));
  onPress(the("#line-leave"), () => act(left, "noted"));

  return ({ study, table, lineWords }) => {
    the("#line").hidden = !study.open;
    if (!study.open) return void refill(the("#line-about"), null, () => []);
    const { line, at, part } = study.open;
    const isTaken = isOnMain(study) && startsWith(study.game.entries.slice(0, study.game.at), pathOf(line));
    the("#line-title").textContent = line.title;
    the("#line-label").textContent = LABELS[line.kind];
    the("#line-bar").classList.toggle("bare", line.entries.length === 0);
    the("#line-adopt").hidden = isAdvice(line);
    the("#line-follow").hidden = !isAdvice(line) || line.entries.length === 0;
    the("#line-follow").textContent = line.kind === "peek" ? "Play it" : "Play the plan";
    enable(the("#line-follow"), !isTaken);
    the("#line-end").hidden = isOnMain(study) || at < line.entries.length || !!table.wanted;
    the("#line-end").textContent = `${table.won ? "This line wins" : "The line ends here"}. Your own game is as you left it.`;

    const isAnother = refill(the("#line-about"), [line.base, line.title, line.notes, line.chance], () => aboutOf(line));
    if (isAnother) the("#panel").scrollTop = 0;
    refill(the("#line-argument"), [line.parts, part], () => argumentOf(line, part, act));
    refill(the("#line-options"), [line.options, line.entries], () => optionsOf(line, act));
    const before = movesIn(line.base);
    showMoveList(the("#line-moves"), {
      words: fairly(line, lineWords.slice(before)), before, made: movesIn(line.entries.slice(0, at)),
    }, (made) => act((now) => atLine(now, lengthOfMoves(now.open?.line.entries ?? [], made)), "stepped"));
  };
}

/**
 * A fair plan ends as it shows a new card, so its last words must not name that.
 * @param {Line} line
 * @param {string[]} words
 */
const fairly = ({ kind }, words) => words.map((sentence, i) =>
  (LABELS[kind] === FAIR && i === words.length - 1 ? sentence.replace(/, and \S+ shows$/, "") : sentence));

/** @param {Line} line */
function aboutOf({ chance, notes = [] }) {
  return [
    typeof chance === "number" && html("meter", { value: chance, "aria-label": "Chance of a win" }),
    ...notes.map((note) => html("p", {}, note)),
  ];
}

/**
 * @param {Line} line
 * @param {number} part
 * @param {Act} act
 */
function argumentOf({ parts }, part, act) {
  if (!parts) return [];
  const { cards, reasons } = parts[part];
  const turn = (/** @type {string} */ label, /** @type {number} */ to) => button(label,
    () => act((study) => study.open && { ...study, open: { ...study.open, at: 0, part: to } }, "stepped"),
    { "data-key": label, "aria-disabled": String(!parts[to]) });
  return [
    parts.length > 1 && html("div", { class: "buttons" },
      turn("Last case", part - 1), turn("Next case", part + 1), html("span", {}, `${part + 1} of ${parts.length}`)),
    html("div", { class: "knot small" },
      ...cards.map((card) => html("span", { role: "img", "aria-label": spoken(card) }, faceOf(card)))),
    html("ul", {}, ...reasons.map((reason) => html("li", {}, withSuitSigns(reason)))),
  ];
}

/**
 * @param {Line} line
 * @param {Act} act
 */
function optionsOf(line, act) {
  const { options = [] } = line;
  if (options.length === 0) return [];
  return [html("h3", {}, "The plans that were compared"), html("ul", { class: "choices" }, ...options.map(({ label, entries }) =>
    html("li", {}, button(capitalised(label), () => act((study) => opened(study, { ...line, entries }), "noted"), {
      "data-key": label, "aria-current": String(String(entries) === String(line.entries)),
    }))))];
}
