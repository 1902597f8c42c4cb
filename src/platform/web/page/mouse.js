// The mouse, its wheel and its pointer.

import { density } from "./density.js";

export class Mouse {
  /** The game wants its steps, to look about. */
  isCaptured = false;
  #isRefused = false;
  #hasLocked = false;
  #isShown = true;
  #cursor = "auto";
  #rest = { x: 0, y: 0, wheel: 0 };
  #place = { x: 0, y: 0 };
  /** @type {Set<number>} */
  #held = new Set();
  #report;
  #screen;

  /**
   * @param {Reporter} report
   * @param {HTMLElement} screen
   * @param {import("./keys.js").Keys} keys
   */
  constructor(report, screen, keys) {
    this.#report = report;
    this.#screen = screen;
    screen.addEventListener("mousedown", (event) => {
      event.preventDefault();
      window.focus(); // In a frame of another page, the keys go there until then.
      if (this.awaitsClick) return this.#lock(true);
      this.move(event.clientX, event.clientY, 0, 0);
      this.set(event.button + 1, true);
    });
    addEventListener("mouseup", (event) => {
      if (event.button > 2) event.preventDefault(); // They would leave the page.
      this.set(event.button + 1, false);
    });
    addEventListener("mousemove", ({ clientX, clientY, movementX, movementY }) => {
      if (!this.awaitsClick) this.move(clientX, clientY, movementX, movementY);
    });
    screen.addEventListener("mouseleave", () => report({ kind: "leave" }));
    screen.addEventListener("contextmenu", (event) => event.preventDefault());
    screen.addEventListener("wheel", (event) => this.#roll(event), { passive: false });
    document.addEventListener("pointerlockchange", () => {
      this.#hasLocked = true;
      this.#isRefused = false;
      this.#point();
      // The browser keeps Escape for itself when that frees the mouse.
      if (!document.pointerLockElement && this.isCaptured && document.hasFocus())
        keys.tap("escape");
    });
  }

  get awaitsClick() {
    return this.isCaptured && !document.pointerLockElement && !this.#isRefused;
  }

  /** @param {WheelEvent} event */
  #roll(event) {
    event.preventDefault();
    // A wheel gives one large step for each notch, and a touch pad many small ones.
    const isNotch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL || Math.abs(event.deltaY) >= 50;
    this.turnWheel(isNotch ? -Math.sign(event.deltaY) : -event.deltaY / 50);
  }

  /** @param {number} share Of a notch. */
  turnWheel(share) {
    const notches = Math.trunc((this.#rest.wheel += share));
    this.#rest.wheel -= notches;
    if (notches !== 0) this.#report({ kind: "wheel", notches });
  }

  /**
   * All are in the page's points.
   * @param {number} x
   * @param {number} y
   * @param {number} stepX
   * @param {number} stepY
   */
  move(x, y, stepX, stepY) {
    const dx = Math.trunc((this.#rest.x += stepX));
    const dy = Math.trunc((this.#rest.y += stepY));
    this.#rest.x -= dx;
    this.#rest.y -= dy;
    if (!document.pointerLockElement)
      this.#place = { x: x * density(), y: y * density() };
    this.#report({ kind: "move", ...this.#place, dx, dy });
  }

  /**
   * @param {number} button The left one is 1, the middle 2 and the right 3.
   * @param {boolean} down
   */
  set(button, down) {
    if (down) this.#held.add(button);
    else if (!this.#held.delete(button)) return;
    this.#report({ kind: "button", button, down });
  }

  letGo() {
    for (const button of this.#held) this.set(button, false);
  }

  /** @param {boolean} byClick If even that is refused, the game goes on with a free mouse. */
  async #lock(byClick) {
    try {
      await this.#screen.requestPointerLock();
    } catch {
      // One that has allowed it before refuses only for a moment, after Escape.
      this.#isRefused = byClick && !this.#hasLocked;
    }
  }

  /** @param {boolean} on */
  capture(on) {
    this.isCaptured = on;
    if (on && matchMedia("(pointer: fine)").matches) this.#lock(false);
    if (!on && document.pointerLockElement) document.exitPointerLock();
    this.#point();
  }

  /** @param {boolean} on */
  show(on) {
    this.#isShown = on;
    this.#point();
  }

  /** @param {string} cursor As CSS has it. */
  setCursor(cursor) {
    this.#cursor = cursor;
    this.#point();
  }

  #point() {
    const own = this.#isShown ? this.#cursor : "none";
    this.#screen.style.cursor = this.awaitsClick ? "pointer" : own;
  }
}
