import type { ComponentType } from "preact";

/** A page is given the one part of its address that varies: a table, a code or a game. */
export type PageComponent = ComponentType<{ id: string }>;

/** Each address, relative to <base>, and the module whose default export draws it. */
export const PAGES: [RegExp, () => Promise<{ default: PageComponent }>][] = [
  [/^$/, () => import("./home/HomePage")],
  [/^join\/([^/]+)$/, () => import("./home/JoinPage")],
  [/^rules\/([^/]+)$/, () => import("./rules/RulebookPage")],
  [/^t\/([^/]+)$/, () => import("../table/TablePage")],
  [/^t\/([^/]+)\/claim$/, () => import("./home/ClaimSeatPage")],
  [/^t\/([^/]+)\/screen$/, () => import("./screen/SharedScreenPage")],
  [/^t\/([^/]+)\/story$/, () => import("./story/StoryPage")],
];
