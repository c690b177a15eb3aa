// What esbuild makes of files that are not code.

/** With `--loader:.gz=base64`. */
declare module "*.gz" {
  const base64: string;
  export default base64;
}

/** esbuild loads these as text by default. */
declare module "*.txt" {
  const text: string;
  export default text;
}

/** With `--loader:.py=text`. */
declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*/queue.cjs" {
  export const Queue: unknown;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: unknown;
  export default createPyodideModule;
}
