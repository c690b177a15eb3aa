// Taking a grid out: as a judge's input, a picture or a link.

import type { Painter } from "../../painter";
import { LONGEST_SHOWN, byId } from "../../shared/dom";
import { download } from "../../shared/files";
import type { Words } from "../../shared/words";
import { Notice } from "../notice";
import type { RustWorker } from "../rust-worker";
import type { Session } from "../session";
import { linkTo } from "../sources";
import { SAY } from "../words";

export function sharePanel(session: Session, rust: RustWorker, painter: Painter): void {
  const [notice, box] = [new Notice(session, byId("share-notice")), byId<HTMLTextAreaElement>("shared")];
  // What was copied is of the work as it was.
  session.watch(["work"], () => {
    box.hidden = true;
    notice.clear();
  });

  /** A browser may refuse the clipboard, so the text is shown too, and can be saved. */
  const handOver = async (text: string, fileName: string, what: Words, notes: Words[]): Promise<void> => {
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    box.hidden = text.length > LONGEST_SHOWN;
    box.value = box.hidden ? "" : text;
    if (!isCopied) box.select();
    const save = { name: SAY.saveAsFile, run: () => download(text, fileName) };
    notice.show("note", [isCopied ? SAY.copied(what) : SAY.notCopied(what), ...notes], save);
    notice.host.scrollIntoView({ block: "nearest" });
  };

  byId("copy").onclick = () =>
    notice.during(rust, async () => {
      const { problem, text, notes } = await rust.ask("write", { board: session.board });
      await handOver(text, `${problem}.txt`, SAY.inputOf(problem), notes);
    });
  byId("link").onclick = () =>
    notice.during(rust, async () => {
      const link = await linkTo(rust, session.work);
      // The folders of a path are private.
      const [page, notes] = location.protocol.startsWith("http")
        ? [location.href.split("#")[0], []]
        : ["playground.html", [SAY.linkFromDisk]];
      await handOver(`${page}#${link}`, "link.txt", SAY.theLink, notes);
    });
  byId("picture").onclick = () =>
    painter.toPng().then(
      (png) => download(png, `${session.board.problem ?? "gridwave"}.png`),
      () => notice.show("error", [SAY.noPicture]),
    );
}
