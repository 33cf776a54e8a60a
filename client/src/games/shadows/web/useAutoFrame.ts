// Keeps in view whatever matters now, until the player steers for themselves.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardView, View } from "../../../generated/shadows";
import { useBeforePaint, usePhone } from "../../kit";
import { around, boxOf } from "./geometry";
import { type Camera, FAR, mountCamera } from "./panZoom";

const MARGIN = 36;
const SLIGHT = 80;
const CLOSEST = 1.2;
/** A scale at which handwriting is easy to read. */
const EASY = 0.74;
/** Even names are too small to read below this scale. */
const FARTHEST = 0.24;

export interface CameraControls {
  frame: RefObject<HTMLDivElement | null>;
  table: RefObject<HTMLDivElement | null>;
  camera: RefObject<Camera | null>;
  /** Shows the whole Web, however small that makes it. */
  fit(): void;
  closeIn(card: CardView): void;
  /** Fits these cards, unless they are in view already. */
  reveal(cards: readonly CardView[]): void;
}

export function useAutoFrame(
  view: View,
  yields: (event: Event) => boolean,
  all = false,
): CameraControls {
  const phone = usePhone();
  const frame = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(null);
  const spread = (cards: readonly CardView[], margin = MARGIN) =>
    around(
      cards.map((card) => boxOf(card, view.grid)),
      margin,
    );

  const show = (cards: readonly CardView[], least: number, glide = true) => {
    const eye = camera.current;
    if (!eye || !cards.length || !frame.current?.clientHeight) return;
    const box = spread(cards);
    const scale = Math.min(eye.scaleFor(box), CLOSEST * eye.enlargement());
    eye.look(box, Math.max(scale, least), glide);
  };
  /** The scene's cards, unless the whole Web is to be shown. */
  const closeUp = (eye: Camera) => {
    const staged = view.cards.filter((card) => view.scene?.cards.includes(card.id));
    // A phone's Web is a tab that is opened to see all of it, so the cards' names are enough.
    const least = phone ? FARTHEST : FAR * eye.enlargement();
    const legible = eye.scaleFor(spread(view.cards)) >= least;
    return all || !staged.length || legible ? undefined : staged;
  };
  const inView = (eye: Camera) => eye.shows(spread(closeUp(eye) ?? view.cards, 0));
  const follow = (glide: boolean) => {
    const eye = camera.current;
    if (!eye || !view.cards.length || !frame.current?.clientHeight) return;
    const staged = closeUp(eye);
    if (!staged) {
      show(view.cards, all ? 0 : FARTHEST, glide);
      return;
    }
    // The scene, and as much of the rest as there is room for.
    const [scene, whole] = [spread(staged), spread(view.cards)];
    const scale = Math.max(FARTHEST, Math.min(eye.scaleFor(scene), EASY * eye.enlargement()));
    const room = eye.room();
    const lean = (axis: "x" | "y", size: "width" | "height") => {
      const slack = Math.max(0, room[size] / scale - scene[size]) / 2;
      return scene[axis] + Math.max(-slack, Math.min(slack, whole[axis] - scene[axis]));
    };
    eye.look({ x: lean("x", "width"), y: lean("y", "height") }, scale, glide);
  };
  const latest = useRef({ follow, inView, yields });
  latest.current = { follow, inView, yields };

  useLayoutEffect(() => {
    if (!frame.current || !table.current) return;
    const eye = mountCamera(frame.current, table.current, (it) => latest.current.yields(it));
    camera.current = eye;
    let was = { width: 0, height: 0 };
    let across = 0;
    const observer = new ResizeObserver(([seen]) => {
      // A line more in the players' strip is no reason to move a view that still shows its cards,
      // or to take it from whoever steers it.
      const room = eye.room();
      const slight = Math.abs(room.height - was.height) < SLIGHT;
      // A board that has just been shown or turned has no earlier view to glide from.
      const glide = across === seen?.target.clientWidth;
      across = seen?.target.clientWidth ?? 0;
      if (slight && room.width === was.width && latest.current.inView(eye)) return;
      was = room;
      if (!(slight && eye.steered())) latest.current.follow(glide);
    });
    observer.observe(frame.current);
    return () => {
      observer.disconnect();
      eye.release();
    };
  }, []);
  const staging = `${view.scene?.number} ${view.scene?.cards}`;
  const places = view.cards.map(({ x, y }) => [x, y]).join();
  useBeforePaint(() => latest.current.follow(true), [staging]);
  useBeforePaint(() => {
    if (!camera.current?.steered()) latest.current.follow(true);
  }, [places]);

  return {
    frame,
    table,
    camera,
    fit: () => show(view.cards, 0),
    closeIn(card) {
      show([card], 0);
      camera.current?.steer();
    },
    reveal(cards) {
      if (cards.length && !camera.current?.shows(spread(cards, 0))) show(cards, FARTHEST);
    },
  };
}
