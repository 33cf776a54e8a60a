/** A soft sound and a short vibration when it becomes your move, for those who ask for them. */
import { signal } from "@preact/signals";
import { inBrowser } from "../connection/storage";

const NOTES_HZ = [523.25, 783.99];

export const chiming = signal(inBrowser.read("chime", false));
let audio: AudioContext | undefined;

export function setChiming(on: boolean): void {
  inBrowser.write("chime", on);
  chiming.value = on;
  allow();
  chime();
}

/** A browser allows sound and vibration only once the page has been touched. */
function allow(): void {
  if (!chiming.peek()) return;
  audio ??= new AudioContext();
  audio.resume();
}
addEventListener("click", allow);
addEventListener("keyup", allow);

export function chime(): void {
  if (!chiming.peek() || !audio) return;
  navigator.vibrate?.(80);
  for (const [place, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + place * 0.14;
    const note = new OscillatorNode(audio, { frequency });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setTargetAtTime(0.08, start, 0.01).setTargetAtTime(0, start + 0.05, 0.2);
    note.connect(level).connect(audio.destination);
    note.start(start);
    note.stop(start + 1.5);
  }
}
