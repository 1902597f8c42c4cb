// Fingers stand for the mouse: a tap is a click, a long press a right click, a drag a drag, and a
// pinch the wheel. Where the mouse looks about, a drag does that. A stick and some buttons show
// from the first touch on.

const slop = 10; // How far a finger may slip in a tap, in points.
const longPress = 500;
const notchOfPinch = 1.15;

export class Touch {
  isUsed = false;
  /** @type {Map<number, {x: number, y: number}>} */
  #fingers = new Map();
  /** @type {"tap" | "drag" | "press" | "pinch"} What those fingers do. */
  #gesture = "tap";
  #timer = 0;
  #report;
  #mouse;

  /**
   * @param {Reporter} report
   * @param {HTMLElement} screen
   * @param {HTMLElement} layer For the stick and the buttons.
   * @param {string[]} names Of those.
   * @param {import("./keys.js").Keys} keys
   * @param {import("./mouse.js").Mouse} mouse
   */
  constructor(report, screen, layer, names, keys, mouse) {
    this.#report = report;
    this.#mouse = mouse;
    layer.append(...names.map((name) => (name === "stick" ? stick(report) : button(name, keys))));
    // Or else the browser makes up a mouse's events too.
    for (const own of [screen, layer])
      own.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    layer.addEventListener("contextmenu", (event) => event.preventDefault());
    screen.addEventListener("pointerdown", (event) => {
      this.isUsed = event.pointerType !== "mouse";
      layer.hidden = !this.isUsed;
      if (this.isUsed) this.#begin(event);
    });
    screen.addEventListener("pointermove", (event) => this.#move(event));
    screen.addEventListener("pointerup", (event) => this.#end(event));
    screen.addEventListener("pointercancel", (event) => this.#end(event));
    layer.hidden = !(this.isUsed = matchMedia("(pointer: coarse)").matches);
  }

  /** @param {PointerEvent} event */
  #begin({ pointerId, clientX: x, clientY: y }) {
    window.focus();
    this.#fingers.set(pointerId, { x, y });
    clearTimeout(this.#timer);
    this.#mouse.letGo();
    this.#gesture = this.#fingers.size > 1 ? "pinch" : "tap";
    if (this.#gesture === "pinch") return;
    this.#mouse.move(x, y, 0, 0);
    if (this.#mouse.isCaptured) return;
    this.#timer = setTimeout(() => {
      this.#gesture = "press";
      this.#mouse.set(3, true);
    }, longPress);
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, clientX: x, clientY: y }) {
    const before = this.#fingers.get(pointerId);
    if (!before) return;
    if (this.#gesture === "tap") {
      if (Math.hypot(x - before.x, y - before.y) < slop) return;
      clearTimeout(this.#timer);
      this.#gesture = "drag";
      if (!this.#mouse.isCaptured) this.#mouse.set(1, true);
    }
    this.#fingers.set(pointerId, { x, y });
    if (this.#gesture !== "pinch") {
      // A thumb has less room than a mouse.
      const gain = this.#mouse.isCaptured ? 2 : 1;
      return this.#mouse.move(x, y, (x - before.x) * gain, (y - before.y) * gain);
    }
    const other = [...this.#fingers].find(([id]) => id !== pointerId)?.[1];
    if (!other) return;
    const gap = (/** @type {{x: number, y: number}} */ own) =>
      Math.max(Math.hypot(own.x - other.x, own.y - other.y), 1);
    this.#mouse.move((x + other.x) / 2, (y + other.y) / 2, 0, 0);
    this.#mouse.turnWheel(Math.log(gap({ x, y }) / gap(before)) / Math.log(notchOfPinch));
  }

  /** @param {PointerEvent} event */
  #end({ pointerId, type }) {
    if (!this.#fingers.delete(pointerId) || this.#fingers.size > 0) return;
    clearTimeout(this.#timer);
    if (this.#gesture === "tap" && type === "pointerup") this.#mouse.set(1, true);
    // A game sees the button held for a few ticks, and then nothing hovers any more.
    this.#timer = setTimeout(() => {
      this.#mouse.letGo();
      this.#timer = setTimeout(() => this.#report({ kind: "leave" }), 100);
    }, 50);
  }
}

/**
 * Calls `follow` as a finger comes down on a control and moves, and with null as it lifts.
 * @param {(event: PointerEvent | null) => void} follow
 */
function control(follow) {
  const own = document.createElement("div");
  own.addEventListener("pointerdown", (event) => {
    own.setPointerCapture(event.pointerId);
    own.classList.add("down");
    follow(event);
  });
  own.addEventListener("pointermove", (event) => {
    if (own.hasPointerCapture(event.pointerId)) follow(event);
  });
  own.addEventListener("lostpointercapture", () => {
    own.classList.remove("down");
    follow(null);
  });
  return own;
}

/**
 * @param {string} entry The key that it stands for, perhaps after a label and a colon.
 * @param {import("./keys.js").Keys} keys
 */
function button(entry, keys) {
  const name = entry.slice(entry.lastIndexOf(":") + 1);
  const short = name.replace(/^(pad|key) /, "");
  const isLetter = short.length === 1 && !name.startsWith("pad ");
  const names = isLetter ? [short, `key ${short}`] : [name];
  const own = control((event) => keys.set(`touch ${name}`, event !== null, names));
  own.textContent = entry.slice(0, -name.length - 1) || short;
  own.style.fontSize = own.textContent.length > 1 ? "13px" : "22px";
  return own;
}

/**
 * It is the left stick of a gamepad.
 * @param {Reporter} report
 */
function stick(report) {
  const knob = document.createElement("div");
  const own = control((event) => {
    const { x, y, width } = own.getBoundingClientRect();
    const reach = width / 2;
    const way = event ? [event.clientX - x - reach, event.clientY - y - reach] : [0, 0];
    const axes = way.map((part) => part / Math.max(Math.hypot(...way), reach * 0.7));
    knob.style.translate = axes.map((axis) => `${axis * reach * 0.6}px`).join(" ");
    report({ kind: "pad", id: -1, buttons: [], axes });
  });
  own.className = "stick";
  own.append(knob);
  return own;
}
