// Where things are on the table, in the server's units: pixels at full size.
import type { CardView, Grid } from "../../../generated/shadows";

export interface Point {
  x: number;
  y: number;
}

/** A rectangle, by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Cell {
  column: number;
  row: number;
}

const HOLE_INSET = 12;

export function boxOf(card: Point, grid: Grid): Box {
  return { x: card.x, y: card.y, width: grid.card_width, height: grid.card_height };
}

export function around(boxes: readonly Box[], margin: number): Box {
  const left = Math.min(...boxes.map((box) => box.x - box.width / 2)) - margin;
  const right = Math.max(...boxes.map((box) => box.x + box.width / 2)) + margin;
  const top = Math.min(...boxes.map((box) => box.y - box.height / 2)) - margin;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height / 2)) + margin;
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
}

/** The area that two boxes share. */
export function overlap(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const down = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  if (across <= 0 || down <= 0) return 0;
  return Math.min(across, a.width, b.width) * Math.min(down, a.height, b.height);
}

const stagger = (row: number) => Math.abs(row % 2) / 2;

export function centreOf({ column, row }: Cell, grid: Grid): Point {
  return { x: (column + stagger(row)) * grid.column_width, y: row * grid.row_height };
}

export function cellAt({ x, y }: Point, grid: Grid): Cell {
  const nearest = (n: number) => Math.max(-grid.reach, Math.min(grid.reach, Math.round(n)));
  const row = nearest(y / grid.row_height);
  return { column: nearest(x / grid.column_width - stagger(row)), row };
}

/** In degrees. It comes from the id, so that a card lies the same way on every screen. */
export function tilt(id: string): number {
  const number = [...id].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0);
  return (((number * 5) % 9) - 4) * 0.45;
}

/** Which way a hole's corner points. Holes run clockwise from the top left. */
export function corner(hole: number): Point {
  return { x: hole === 1 || hole === 2 ? 1 : -1, y: hole < 2 ? -1 : 1 };
}

export function holeOf(card: CardView, hole: number, grid: Grid): Point {
  const x = corner(hole).x * (grid.card_width / 2 - HOLE_INSET);
  const y = corner(hole).y * (grid.card_height / 2 - HOLE_INSET);
  const angle = (tilt(card.id) * Math.PI) / 180;
  return {
    x: card.x + x * Math.cos(angle) - y * Math.sin(angle),
    y: card.y + x * Math.sin(angle) + y * Math.cos(angle),
  };
}
