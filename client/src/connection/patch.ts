import type { Delta } from "../generated/api";

type Edit = Delta["edits"][number];

/** Copies only what an edit touches, so that the rest of a snapshot keeps its identity. */
export function patch<T>(value: T, edits: Edit[]): T {
  return edits.reduce<unknown>((root, edit) => apply(root, edit, 0), value) as T;
}

function apply(node: unknown, edit: Edit, depth: number): unknown {
  const [op, path, operand] = edit;
  const key = path[depth];
  if (key === undefined) {
    const list = node as unknown[];
    if (op === "add") return list.concat(operand);
    if (op === "mix") return (operand as number[]).map((place) => list[place] ?? null);
    return operand;
  }
  const copy = (Array.isArray(node) ? [...node] : { ...(node as object) }) as Record<
    string,
    unknown
  >;
  if (op === "del" && depth === path.length - 1) delete copy[key];
  else copy[key] = apply(copy[key], edit, depth + 1);
  return copy;
}
