// Sound and vibration, which are off until the player turns them on. A browser that lacks either is silent about it.
import { all, on, onHtmx, one } from "./dom.js";
import { tryStorage } from "./storage.js";

const STORAGE = "baseball.sound.1";
/** The time between two lamps, in seconds, as in css/moment.css. */
const BEAT = 0.15;
const FANFARE = [523, 659, 784, 1047, 784, 1047, 1319];

/** @typedef {[start: number, hertz: number, seconds: number, slideTo?: number]} Note */

/** @type {AudioContext | undefined} */
let audio;
let wanted = Boolean(tryStorage(() => localStorage.getItem(STORAGE)));

/** A browser lets a page sound only once it has been tapped, so every tap asks again. */
function wake() {
  return wanted && window.AudioContext && (audio ||= new AudioContext()).resume().catch(() => {});
}

/**
 * Sounds some notes, and buzzes as each begins.
 * @param {Note[]} notes
 * @param {number} buzz in milliseconds
 */
function play(notes, buzz) {
  if (!wanted) return;
  if ("vibrate" in navigator) navigator.vibrate(notes.flatMap(([start], i) => [buzz, Math.max(0, ((notes[i + 1]?.[0] ?? 0) - start) * 1000 - buzz)]));
  // Notes given to a context that sleeps would all sound at the next tap.
  if (audio?.state !== "running") return;
  for (const [start, hertz, seconds, slideTo = hertz] of notes) {
    const at = audio.currentTime + start;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.type = "triangle";
    tone.frequency.setValueAtTime(hertz, at).exponentialRampToValueAtTime(slideTo, at + seconds);
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.3, at + 0.005).exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

const call = () => play([[0, 784, 0.3], [0.2, 1047, 0.35]], 120);

/** The crack of the bat, and a fanfare as long as the flight. */
function homeRun() {
  const tune = FANFARE.slice(0, [2, 3, 4, 7][Number(one("[data-reach]")?.dataset.reach ?? 1)]);
  play([[0, 2400, 0.06, 300], ...tune.map((hertz, i) => /** @type {Note} */ ([(i + 1) * BEAT, hertz, i < tune.length - 1 ? 0.2 : 0.6]))], 40);
}

const out = () => play([[0, 330, 0.12, 294], [BEAT, 262, 0.35, 165]], 70);

/** @param {HTMLElement} row */
function score(row) {
  const balls = Number(row.dataset.balls);
  const length = balls + Number(row.dataset.strikes);
  if (row.querySelector(".hit")) homeRun();
  else if (length) play(Array.from({ length }, (_, i) => [(i + 1) * BEAT, i < balls ? 587 : 880, 0.14]), 20);
  else out();
}

/** What a board shows, as far as a change in it is heard. */
const look = () => ({
  side: one("#board")?.dataset.memo,
  own: all("#history [data-guess]"),
  rivals: all("#beside [data-guess]"),
  ending: one(".result")?.dataset.ending,
  // What someone in a room may be waiting for: a rival, a round, their turn.
  cues: [one("#board:not(.inviting)"), one("#entry"), one(".call-line.mine")].map(Boolean),
});
let was = look();

onHtmx("after:swap", () => {
  const now = look();
  const rows = now.own.length > was.own.length && now.side === was.side ? now.own : now.rivals;
  const scored = now.own.length + now.rivals.length > was.own.length + was.rivals.length && rows[rows.length - 1];
  const called = one("#stream") && (now.cues.some((cue, i) => cue && !was.cues[i]) || (one(".screen") && now.side !== was.side));
  if (called) call();
  else if (now.ending === "won" && !was.ending) homeRun();
  else if (now.ending === "lost" && !was.ending) out();
  else if (scored) score(scored);
  was = now;
  paint();
});

// A rival is found. The next page may not sound until it is tapped, so this one stays for the call.
onHtmx("after:request", ({ sourceElement, response }, event) => {
  const room = response?.headers.get("Hx-Redirect");
  if (!wanted || sourceElement.id !== "queue" || !room?.includes("/rooms/")) return;
  event.preventDefault();
  call();
  setTimeout(() => location.assign(room), 500);
});

function paint() {
  for (const button of all(".sound")) button.setAttribute("aria-pressed", `${wanted}`);
}

on("click", ".sound", async () => {
  wanted = !wanted;
  paint();
  tryStorage(() => (wanted ? localStorage.setItem(STORAGE, "on") : localStorage.removeItem(STORAGE)));
  await wake();
  play([[0, 880, 0.14]], 20);
});
for (const type of ["click", "keydown"]) addEventListener(type, wake, true);
wake();
paint();
