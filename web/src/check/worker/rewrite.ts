// Rewrites a JavaScript program so that it can be stopped. No line moves. It calls `hooks.ts`, as `$run`.

import { type AnyNode, type Function as FunctionNode, type Program, parse } from "acorn";

const TICK = "--$run.ticks<0&&$run.poll()";
/** Names that are declined: a run cannot wait for anything, and its input has few of a `Buffer`'s methods. */
const MISSING_NAMES = /^(Promise|queueMicrotask)$|^(read|write)(U?Int|Big|Float|Double)/;

export const parseProgram = (text: string): Program =>
  parse(text, {
    ecmaVersion: "latest",
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
  });

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === "string";
const childrenOf = (node: AnyNode): AnyNode[] =>
  Object.values(node)
    .flat()
    .filter(isNode)
    .sort((a, b) => a.start - b.start);
const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => "params" in node;

/** The first thing in a program that the page cannot run. */
export function missingIn(node: AnyNode): string | undefined {
  if (node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await)) return "await";
  if (isFunction(node) && node.async) return "async";
  if (/^(Import|Export)/.test(node.type)) return node.type.slice(0, 6).toLowerCase();
  if (node.type === "Identifier" && MISSING_NAMES.test(node.name)) return node.name;
  return childrenOf(node).map(missingIn).find(Boolean);
}

/** A function whose calls of itself become `yield`s. */
interface Recursive {
  name: string;
  isCalled: boolean;
}

/**
 * Each loop and function ticks, and `opening` comes before the first statement.
 *
 * If `isDeep`, a function that calls itself by its name becomes a generator, and `$run.deep` keeps the stack:
 * `function f(n) { f(n - 1) }` is `function f(...$a) { return $run.deep(f.$g ??= function* (n) { yield f.$g(n - 1) }, this, $a) }`.
 */
export function rewrite(text: string, program: Program, opening: string, isDeep: boolean): string {
  /** The text of a node, with its children rewritten. */
  function spliced(
    node: AnyNode,
    own: Recursive | null,
    change = (_: AnyNode, rewritten: string) => rewritten,
  ): string {
    let [result, at] = ["", node.start];
    for (const child of childrenOf(node)) {
      // A shorthand property's key and value are the same text.
      if (child.start < at) continue;
      result += text.slice(at, child.start) + change(child, visit(child, node, own));
      at = child.end;
    }
    return result + text.slice(at, node.end);
  }

  /** Puts a statement into a rewritten block or program, after any "use strict". */
  function opened(block: string, node: AnyNode, start: number, statement: string): string {
    const statements = "body" in node && Array.isArray(node.body) ? node.body : [];
    const at = (statements.findLast((it) => "directive" in it)?.end ?? start) - node.start;
    return `${block.slice(0, at)};${statement};${block.slice(at)}`;
  }

  function visitFunction(node: AnyNode & FunctionNode, parent: AnyNode): string {
    const variable = parent.type === "VariableDeclarator" && parent.id.type === "Identifier" ? parent.id : null;
    const name = (node.id ?? variable)?.name;
    const own = isDeep && name && !node.generator ? { name, isCalled: false } : null;
    const inner = visit(node.body, node, own);
    const body = node.expression ? `(${TICK},${inner})` : opened(inner, node.body, node.body.start + 1, TICK);
    const head = text.slice(node.start, node.body.start);
    if (!own?.isCalled) return head + body + text.slice(node.body.end, node.end);

    const parameters = node.params.length ? text.slice(node.params[0].start, node.params.at(-1)?.end) : "";
    const breaks = "\n".repeat(head.split("\n").length - parameters.split("\n").length);
    const closing = text.slice(node.body.end, node.end).replace(/[^\n]/g, "");
    const generator = `function*(${parameters}${breaks})${node.expression ? `{return${body}}` : body}`;
    const call = `$run.deep(${name}.$g??=${generator},this,$a${closing})`;
    return node.type === "ArrowFunctionExpression"
      ? `(...$a)=>${call}`
      : `function ${node.id?.name ?? ""}(...$a){return ${call}}`;
  }

  function visit(node: AnyNode, parent: AnyNode, own: Recursive | null): string {
    if (isFunction(node)) return visitFunction(node, parent);
    const wrap = (part: unknown, before: string, after: string): string =>
      spliced(node, own, (child, rewritten) => (child === part ? before + rewritten + after : rewritten));
    switch (node.type) {
      case "WhileStatement":
      case "DoWhileStatement":
      case "ForStatement":
      case "ForInStatement":
      case "ForOfStatement":
        return wrap(node.body, `{${TICK};`, "}");
      case "TryStatement":
        return wrap(node.block, "{try", "catch($e){throw $run.caught($e)}}");
      case "ClassBody":
        return spliced(node, null);
      case "CallExpression":
        if (node.callee.type !== "Identifier" || node.callee.name !== own?.name) break;
        own.isCalled = true;
        // Text that began with a bracket would continue a line that has no semicolon.
        return `$run.same(yield ${wrap(node.callee, "$run.generator(", ")")})`;
      case "MemberExpression": {
        const isPush = !node.computed && node.property.type === "Identifier" && node.property.name === "push";
        const isPlain = node.object.type !== "Super" && !text.slice(node.start, node.end).includes("?.");
        if (isPush && isPlain && parent.type === "CallExpression") return wrap(node.object, "$run.grows((", "))");
      }
    }
    return spliced(node, own);
  }

  const whole = { ...program, start: 0, end: text.length };
  return opened(spliced(whole, null), whole, 0, opening);
}
