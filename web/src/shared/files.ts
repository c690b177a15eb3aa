// Files that a page takes, gives and holds.

import { element } from "../painter";
import { byId, inputById } from "./dom";

/** Hands `take` each file that is chosen with the button `#open`, or dropped on the page. */
export function acceptFiles(take: (file: File) => unknown): void {
  const field = inputById("file");
  byId("open").onclick = () => field.click();
  field.onchange = () => {
    if (field.files?.[0]) take(field.files[0]);
    field.value = "";
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop" && event.dataTransfer.files[0]) take(event.dataTransfer.files[0]);
    });
  }
}

export function download(contents: BlobPart, name: string): void {
  const href = URL.createObjectURL(new Blob([contents]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file that the page holds as gzip in base 64. */
export function unpack(packed: string): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
