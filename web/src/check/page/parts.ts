// The large files that `assemble.js` puts at the end of the page.

import { byId } from "../../shared/dom";
import { unpack } from "../../shared/files";

type Name = "judge" | "worker" | "interpreter" | "library" | "playground";

const unpacked = new Map<Name, Promise<ArrayBuffer>>();

export function part(name: Name): Promise<ArrayBuffer> {
  const bytes = unpacked.get(name) ?? unpack(byId(`part-${name}`).textContent);
  unpacked.set(name, bytes);
  return bytes;
}
