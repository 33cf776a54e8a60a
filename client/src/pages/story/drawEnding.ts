/** The ending as a poster. A canvas has the page's fonts, and gives the PNG that chat apps want. */
import type { Billing, Chronicle } from "../../generated/story";

const WIDTH = 1080;
const MARGIN = 90;
const INNER = WIDTH - 2 * MARGIN;
const ART_HEIGHT = 560;
const MOST_FATES = 8;

type Pen = CanvasRenderingContext2D;
const token = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(name);

export function fated({ cast }: Chronicle): Billing[] {
  return cast.filter((it) => it.fate).slice(0, MOST_FATES);
}

export async function drawEnding(canvas: HTMLCanvasElement, chronicle: Chronicle, art?: string) {
  const image = art ? Object.assign(new Image(), { src: art }) : undefined;
  const faces = ["--font-display", "--font-body"].flatMap((face) =>
    ["", "italic"].map((style) => document.fonts.load(`${style} 1em ${token(face)}`)),
  );
  await Promise.all([image?.decode(), ...faces]);
  const pen = canvas.getContext("2d") as Pen;
  // Its height is known only once its words have been set.
  const height = write(pen, chronicle, image);
  Object.assign(canvas, { width: WIDTH, height });
  frame(pen, height);
  write(pen, chronicle, image);
}

function frame(pen: Pen, height: number): void {
  const glow = pen.createRadialGradient(WIDTH / 2, height / 3, 0, WIDTH / 2, height / 3, height);
  glow.addColorStop(0, token("--raised"));
  glow.addColorStop(0.7, token("--bg"));
  pen.fillStyle = glow;
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeStyle = token("--accent");
  for (const [inset, alpha] of [
    [28, 0.7],
    [38, 0.25],
  ] as const) {
    pen.globalAlpha = alpha;
    pen.strokeRect(inset, inset, WIDTH - 2 * inset, height - 2 * inset);
  }
  pen.globalAlpha = 1;
}

function write(pen: Pen, chronicle: Chronicle, image?: HTMLImageElement): number {
  let y = MARGIN;
  const put = (text: string, size: number, face: string, colour: string, style = "") => {
    pen.font = `${style} ${size}px ${token(face)}`;
    pen.fillStyle = token(colour);
    pen.textAlign = "center";
    for (const line of wrapped(pen, text)) {
      pen.fillText(line, WIDTH / 2, y + size, INNER);
      y += size * 1.22;
    }
  };
  const { title, kicker, byline, verdict } = chronicle;
  put(kicker, 32, "--font-body", "--accent");
  y += 8;
  put(title, title.length > 40 ? 62 : 84, "--font-display", "--text");
  y += 36;
  if (image) {
    const ratio = image.naturalWidth / image.naturalHeight || 2;
    const height = Math.min(ART_HEIGHT, INNER / ratio);
    pen.drawImage(image, (WIDTH - height * ratio) / 2, y, height * ratio, height);
    y += height + 40;
  }
  if (verdict) {
    put(verdict, 46, "--font-body", "--text", "italic");
    y += 40;
  }
  for (const { name, caption } of fated(chronicle)) {
    put(name, 44, "--font-display", "--text");
    put(caption, 31, "--font-body", "--accent", "italic");
    y += 24;
  }
  y += 16;
  put(byline, 27, "--font-body", "--muted");
  y += 6;
  put("Gloaming", 27, "--font-display", "--muted");
  return Math.ceil(y + MARGIN);
}

/** Breaks after a space or an ideograph. The canvas squeezes a word that is wider than a line. */
function wrapped(pen: Pen, text: string): string[] {
  const lines = [""];
  for (const word of text.split(/(?<=[\s\p{Ideographic}])/u)) {
    const line = lines.pop() as string;
    const full = line && pen.measureText(line + word.trim()).width > INNER;
    lines.push(...(full ? [line, word] : [line + word]));
  }
  return lines.map((line) => line.trim());
}
