// The page that `explain --picture` and `check --save` write.

import { element } from "../../painter";
import { pageData, pageMain } from "../shell";
import { type ReplayData, mountReplay } from ".";
import { type ReportData, mountReport } from "./report";

interface FailureData {
  report: ReportData;
  /** A large input has none. */
  replay: ReplayData | null;
}

const data = pageData<ReplayData | FailureData>();
if ("report" in data) {
  const [report, replay] = [element("div"), element("div")];
  pageMain().replaceChildren(report, replay);
  mountReport(report, data.report);
  if (data.replay) mountReplay(replay, data.replay, { keys: document });
} else {
  mountReplay(pageMain(), data, { keys: document });
}
