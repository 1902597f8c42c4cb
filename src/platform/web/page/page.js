// The page of an exported game. The engine runs in a worker, so nothing that a game does can hang
// the tab. For each of the browser's frames the page sends it what the user did, and gets back a
// picture, some sound, and what the game wants of its window.

import { density } from "./density.js";
import { Gamepads } from "./gamepads.js";
import { Keys } from "./keys.js";
import { Mouse } from "./mouse.js";
import { Sound } from "./sound.js";
import { Touch } from "./touch.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Settings} */
const settings = JSON.parse(element("settings").textContent ?? "");
const screen = element("screen");
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/** @type {object[]} */
let events = [];
/** @type {Reporter} */
const report = (event) => {
  events.push(event);
};
const keys = new Keys(report, /** @type {HTMLInputElement} */ (element("typing")));
const mouse = new Mouse(report, screen, keys);
const touch = new Touch(report, screen, element("touch"), settings.touch, keys, mouse);
const gamepads = new Gamepads(report);
const sound = new Sound();

/** @type {"loading" | "playing" | "over"} */
let stage = "loading";
let isBusy = true;
let isDue = false;
let patience = 0;
let wantsFullScreen = false;
let storageFault = "";
/** @type {string[]} */
const errors = [];
/** @type {ArrayBuffer | undefined} That of the frame before, to be filled again. */
let spare;

/** @param {string} message */
function cover(message) {
  element("cover").hidden = element("again").hidden = false;
  progress.hidden = true;
  element("message").textContent = message;
  mouse.capture(false);
}

/** @param {string} message */
function end(message) {
  stage = "over";
  clearTimeout(patience);
  keys.stop();
  sound.pause();
  cover(message);
  dispatchEvent(new CustomEvent("rhomb-end", { detail: message }));
}

/** The engine stops a script that loops. This is for one that is stuck in a single call. */
function awaitAnswer() {
  isBusy = true;
  patience = setTimeout(() => cover("The game does not respond. Is this an endless loop?"), 10000);
}

function news() {
  const { width, height } = screen.getBoundingClientRect();
  const side = (/** @type {number} */ points) => Math.max(Math.round(points * density()), 1);
  const all = { width: side(width), height: side(height), density: density(), events };
  events = [];
  // Half of a pair of surrogates is no text.
  return JSON.stringify(all).replace(/\\ud[89a-f]..|(\\.)/g, (_, other) => other ?? "");
}

function askForFrame() {
  isDue = isBusy;
  if (isBusy || stage !== "playing") return;
  gamepads.poll();
  awaitAnswer();
  const order = { kind: "frame", news: news(), sound: sound.wanted(), spare };
  worker.postMessage(order, spare ? [spare] : []);
  spare = undefined;
}

/** @param {any} message With a picture. */
function imageOf({ bytes, width, height }) {
  return new ImageData(new Uint8ClampedArray(bytes), width, height);
}

/** @param {any} message With a picture. */
function addressOf(message) {
  const own = Object.assign(document.createElement("canvas"), {
    width: message.width,
    height: message.height,
  });
  own.getContext("2d")?.putImageData(imageOf(message), 0, 0);
  return own.toDataURL();
}

/** A browser allows it only just after a click or a key, so each of those tries again. */
function fillScreen() {
  if (!wantsFullScreen || document.fullscreenElement || !document.fullscreenEnabled) return;
  document.documentElement.requestFullscreen().catch(() => {});
}

/** @type {Record<string, (message: any) => void>} What the worker says, by its kind. */
const handlers = {
  progress({ share }) {
    progress.value = share;
  },
  loaded: awaitAnswer,
  print({ line, isError }) {
    if (isError) errors.splice(0, errors.push(line) - 20);
    console[isError ? "warn" : "log"](line);
    dispatchEvent(new CustomEvent("rhomb-print", { detail: line }));
  },
  playing() {
    stage = "playing";
    errors.length = 0;
  },
  done({ samples }) {
    clearTimeout(patience);
    isBusy = false;
    if (samples) sound.play(samples);
    if (isDue) askForFrame();
  },
  end({ failed }) {
    end(failed ? errors.join("\n") || "The game has stopped." : "");
  },
  unsaved({ cause }) {
    storageFault = cause && `This browser cannot keep the saves: ${cause}`;
  },
  frame(message) {
    if (canvas.width === 0) performance.mark("rhomb-first-frame");
    if (canvas.width !== message.width || canvas.height !== message.height)
      Object.assign(canvas, { width: message.width, height: message.height });
    const [left, top, width, height] = message.place.map(
      (/** @type {number} */ pixels) => `${pixels / density()}px`,
    );
    const isFine = message.place[2] === message.width && devicePixelRatio > density();
    const imageRendering = isFine ? "auto" : "pixelated";
    Object.assign(canvas.style, { left, top, width, height, imageRendering });
    context.putImageData(imageOf(message), 0, 0);
    spare = message.bytes;
    element("cover").hidden = true;
    const hint = storageFault || (mouse.awaitsClick && !touch.isUsed ? "Click to look about" : "");
    if (element("hint").textContent !== hint)
      Object.assign(element("hint"), { textContent: hint, hidden: !hint });
    element("fill").hidden =
      !touch.isUsed || !document.fullscreenEnabled || Boolean(document.fullscreenElement);
  },
  title({ text }) {
    document.title = text;
  },
  icon(message) {
    if (message.width > 0) document.querySelector("link")?.setAttribute("href", addressOf(message));
  },
  cursor(message) {
    const { width, x, y } = message;
    mouse.setCursor(width > 0 ? `url(${addressOf(message)}) ${x} ${y}, auto` : "auto");
  },
  pointer: ({ on }) => mouse.show(on),
  capture: ({ on }) => mouse.capture(on),
  typing: ({ on, x, y }) => keys.type(on, x, y),
  clipboard({ text }) {
    navigator.clipboard?.writeText(text).catch(() => {});
  },
  fullScreen({ on }) {
    wantsFullScreen = on;
    fillScreen();
    if (!on && document.fullscreenElement) document.exitFullscreen();
  },
};

function tellFocus() {
  const focused = document.hasFocus() && !document.hidden;
  report({ kind: "focus", focused });
  if (focused) return;
  keys.letGo();
  mouse.letGo();
}

for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, () => {
    if (stage !== "over") sound.start();
    fillScreen();
  });
}
addEventListener("focus", tellFocus);
addEventListener("blur", tellFocus);
// A hidden tab gets no more frames from the browser. In this last one the game stores its settings.
document.addEventListener("visibilitychange", () => {
  tellFocus();
  askForFrame();
  if (document.hidden) sound.pause();
  else if (stage !== "over") sound.resume();
});
document.addEventListener("fullscreenchange", () => {
  // The user left it by the browser's own key. The game hears of that as of its own.
  if (!document.fullscreenElement && wantsFullScreen) keys.tap("f11");
  wantsFullScreen = Boolean(document.fullscreenElement);
});
element("fill").addEventListener("click", () => keys.tap("f11"));
element("again").addEventListener("click", () => location.reload());

const worker = new Worker(new URL(`worker.js?${settings.release}`, import.meta.url));
worker.addEventListener("message", ({ data }) => handlers[data.kind](data));
worker.addEventListener("error", (event) => end(event.message ?? "worker.js cannot be loaded."));
worker.postMessage({ kind: "start", settings, news: news(), page: location.href });

requestAnimationFrame(function beat() {
  askForFrame();
  if (stage !== "over") requestAnimationFrame(beat);
});
