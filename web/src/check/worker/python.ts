// Runs Python as the command does: in a folder of its own, with the same wrapper and tracer.

import call from "../../../../crates/gridwave-run/support/call.py";
import record from "../../../../crates/gridwave-run/support/record.py";
import type { End, Job, Outcome, Start } from "../protocol";
import harness from "./harness.py";
import { type Meter, type Runtime, isOverflow } from "./meter";
import { type Files, startInterpreter } from "./pyodide";
import yardstick from "./yardstick.py";

const [FOLDER, INPUT, JOB] = ["/run", "/input", "/job"];

/** The messages of crashes that the command would not have had, and how each such run is said to end. */
const UNFAIR: [RegExp, (said: string) => End][] = [
  [/^ModuleNotFoundError: (?:No module named '|import of |The module ')([\w.]+)/m, (name) => ({ lacks: name })],
  [/^NotInPage: (.*)/m, (what) => ({ lacks: what })],
  [/^(RecursionError: Stack overflow)/m, () => "too-deep"],
  // Sizes have 32 bits here, and this Python has lost some old names.
  [/^(MemoryError|ImportError: .*|OverflowError: (?!.*float).*|OSError: .*)/m, (said) => ({ broke: said })],
];

export async function startPython(parts: NonNullable<Start["python"]>): Promise<Runtime> {
  const interpreter = await startInterpreter(parts, harness);
  const { files } = interpreter;
  let meter: Meter;
  files.mkdirTree("/support");
  files.writeFile("/support/call.py", call);
  files.writeFile("/support/record.py", record);
  files.writeFile(INPUT, "");
  files.unlink("/dev/stdin");
  files.symlink(INPUT, "/dev/stdin");
  const decoders = (["output", "errors"] as const).map((stream, at) => {
    const [decoder, device, path] = [new TextDecoder(), files.makedev(200, at), at ? "/dev/stderr" : "/dev/stdout"];
    files.registerDevice(device, {
      write(_, heap, from, length) {
        meter.write(stream, decoder.decode(heap.subarray(from, from + length), { stream: true }));
        return length;
      },
    });
    files.unlink(path);
    files.mkdev(path, device);
    return decoder;
  });
  const [{ read }, { node: input }] = [files, files.open(INPUT, "r")];
  files.read = (stream, ...rest) => {
    if (stream.node === input) meter.hasReadInput = true;
    return read(stream, ...rest);
  };

  function execute(next: Meter): Outcome {
    const { job } = (meter = next);
    interpreter.reset();
    for (const decoder of decoders) decoder.decode();
    layOut(files, job);
    let end: End = { broke: "Python did not end" };
    try {
      meter.start();
      interpreter.run(job.bytes, (bytes) => {
        meter.bytes = bytes;
        meter.poll();
      });
    } catch (error) {
      end = endOf(error, meter.errors);
    }
    meter.output ||= job.answerFiles.map((path) => contents(files, path)).find((text) => text !== null) ?? "";
    return meter.finish(end, contents(files, "gridwave.recording"));
  }
  return { execute, yardstick: { file: "yardstick.py", text: yardstick, milliseconds: 50 } };
}

/** Makes the program's folder afresh, and opens its three standard streams. */
function layOut(files: Files, job: Job): void {
  files.mkdirTree(FOLDER);
  files.chdir(FOLDER);
  empty(files, FOLDER);
  files.writeFile(INPUT, job.input);
  files.writeFile(job.file, job.text);
  for (const path of [...job.inputFiles, ...job.answerFiles]) {
    try {
      files.mkdirTree(`${FOLDER}/${path.replace(/[^/]*$/, "")}`);
      if (job.inputFiles.includes(path)) files.symlink(INPUT, path);
    } catch {
      // A string that only looks like a file's name may be no legal one.
    }
  }
  const program = job.function ? ["/support/call.py", job.file, job.function, job.judge] : [job.file];
  const commands = {
    compile: [job.file],
    run: program,
    record: ["/support/record.py", String(job.side), job.file, ...program],
  };
  files.writeFile(JOB, JSON.stringify([job.task !== "compile", commands[job.task]]));
  files.open(INPUT, "r");
  files.open("/dev/stdout", "w");
  files.open("/dev/stderr", "w");
}

function empty(files: Files, folder: string): void {
  for (const name of files.readdir(folder).filter((name) => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`;
    if (files.isDir(files.lstat(path).mode)) {
      empty(files, path);
      files.rmdir(path);
    } else files.unlink(path);
  }
}

function contents(files: Files, path: string): string | null {
  try {
    return files.readFile(`${FOLDER}/${path}`, { encoding: "utf8" });
  } catch {
    return null;
  }
}

/** How a run ended, from what was thrown out of it. */
function endOf(thrown: unknown, errors: string): End {
  const { name, status } = thrown as { name?: string; status: number };
  if (name !== "ExitStatus") return isOverflow(thrown) ? "too-deep" : { broke: String(thrown) };
  for (const [sign, end] of status ? UNFAIR : []) {
    const said = errors.slice(-2000).match(sign)?.[1];
    if (said) return end(said);
  }
  return { exited: status };
}
