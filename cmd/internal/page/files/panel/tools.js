/** @import {Editor} from "../editor/editor.js" */
/** @import {Playback} from "../game/playback.js" */
/** @import {Session, State} from "../game/session.js" */
/** @import {Act} from "./steps.js" */
import { onPress, the } from "../dom.js";
import { saveFile, showLink } from "../game/export.js";
import { restarted, stepped } from "../game/study.js";
import { showError } from "./message.js";
import { peekOf, planOf, put, solutionOf } from "./questions.js";
import { review } from "./review.js";

/**
 * Gives each tool's button its work.
 * @param {{session: Session, playback: Playback, editor: Editor, act: Act}} page
 */
export function listenForTools({ session, playback, editor, act }) {
  const watchIfWon = () => session.state?.study.open?.line.kind === "win" && playback.watch().catch(showError);

  /** @type {Record<string, (state: State) => Promise<unknown>>} */
  const tools = {
    "#hint": () => put(session, planOf),
    "#peek": () => put(session, peekOf),
    "#solve": () => put(session, solutionOf, watchIfWon),
    "#review-game": () => review(session),
    "#restart": () => act(restarted, "stepped"),
    "#finish": ({ table }) => playback.finish(table.finish),
    "#edit": () => editor.correct(),
    "#link": showLink,
    "#save": saveFile,
  };
  for (const [tool, use] of Object.entries(tools)) {
    // A move may be on its way, and the tool is meant for the position after it.
    onPress(the(tool), () => act(() => null, "noted").then(() => session.state && use(session.state)).catch(showError));
  }
  // These take their turn even while they look disabled, for the same reason.
  the("#undo").addEventListener("click", () => act((study) => stepped(study, -1), "stepped"));
  the("#redo").addEventListener("click", () => act((study) => stepped(study, 1), "stepped"));

  const help = /** @type {HTMLDialogElement} */ (the("#help"));
  onPress(the("#show-help"), () => help.showModal());
  onPress(the("[data-close]", help), () => help.close());
}
