// The playground's start. The `Session` holds the `Work`, each panel watches it, and a `RustWorker` asks the Rust code.

import packedWasm from "../../generated/gridwave-playground/index_bg.wasm.gz";
import { byId } from "../shared/dom";
import { unpack } from "../shared/files";
import { browsersLang, translate } from "../shared/words";
import { Keeper } from "./keeping/keeper";
import { resume } from "./keeping/resume";
import { Notice } from "./notice";
import { followEdits } from "./panels/answer";
import { ComparePanel } from "./panels/compare";
import { earlierPicker } from "./panels/earlier";
import { Editor } from "./panels/editor";
import { gridPanel } from "./panels/grid";
import { InputPanel } from "./panels/input";
import { problemPicker } from "./panels/problem";
import { questionPanel } from "./panels/question";
import { sharePanel } from "./panels/share";
import { undoControls } from "./panels/undo";
import { RustWorker } from "./rust-worker";
import { Session } from "./session";
import { linkTo } from "./sources";
import { SAY } from "./words";
import { ANY_SEARCHES, fresh } from "./work";
// Last, so that its rules come after the painter's and the replay's.
import "./page.css";

async function start(): Promise<void> {
  const wasm = await unpack(packedWasm);
  // Searches, comparisons and links have a worker each, so that a slow one holds nothing up. `errands` does the rest.
  const [errands, searches, comparisons, links] = Array.from({ length: 4 }, () => new RustWorker(wasm));
  const [catalogue, { board }, { work, earlier, lang, refusal }] = await Promise.all([
    errands.ask("catalogue", {}),
    searches.ask("example", { problem: null, seed: 0 }),
    resume(errands),
  ]);
  const firstExample = fresh(board, ANY_SEARCHES);
  const session = new Session(catalogue, lang ?? browsersLang, work ?? firstExample, earlier);
  const keeper = new Keeper(session, links, await linkTo(links, firstExample));
  session.watch(["lang"], () => translate(SAY, session.lang));
  byId("lang").onclick = () => session.setLang(session.lang === "en" ? "ko" : "en");
  byId("loading").remove();
  byId("page").hidden = false;

  const [notice, gridNotice] = ["page-notice", "grid-notice"].map((id) => new Notice(session, byId(id)));
  const [editor, input] = [new Editor(session), new InputPanel(session, errands)];
  followEdits(session, searches, (solved) => {
    editor.show(solved);
    input.showWritten(solved?.text ?? "");
  });
  undoControls(session);
  problemPicker(session, errands, notice);
  questionPanel(session, errands, new Notice(session, byId("question-notice")));
  gridPanel(session, errands, gridNotice);
  earlierPicker(session, errands, gridNotice);
  sharePanel(session, errands, editor.painter);
  new ComparePanel(session, comparisons);

  const remedy = { name: SAY.close, run: () => notice.clear() };
  if (refusal) notice.show("error", [refusal], remedy);
  addEventListener("popstate", () => notice.during(errands, () => keeper.follow(errands), { remedy }));
}

start().catch((error: unknown) => {
  byId("loading").textContent = SAY.cannotStart(String(error))[browsersLang];
});
