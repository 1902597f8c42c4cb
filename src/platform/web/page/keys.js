// The keyboard, with the names that SDL gives its keys; and typing.

import { density } from "./density.js";

/** @type {Record<string, string>} What a US keyboard has at each place. */
const signs = {
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/** @type {Record<string, string>} */
const others = {
  Enter: "return",
  NumpadAdd: "keypad +",
  NumpadSubtract: "keypad -",
  NumpadMultiply: "keypad *",
  NumpadDivide: "keypad /",
  NumpadDecimal: "keypad .",
};

const editsText =
  /^(backspace|delete|return|keypad enter|tab|escape|left|right|up|down|home|end|page(up|down))$/;

/**
 * A key's name, and after it its aliases.
 * @param {KeyboardEvent} event
 */
function namesOf({ code, key, shiftKey }) {
  const place = signs[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
  const typed = [...key].length === 1 ? key.toLowerCase() : "";
  if (place) {
    // Digits keep their names, and so do the keys of a script that has no Latin letters.
    const isOwn = /[a-z]/.test(typed) || (!shiftKey && /[!-~]/.test(typed) && !/\d/.test(place));
    const name = isOwn ? typed : place;
    return [name, `key ${place}`, ...(typed && typed !== name ? [typed] : [])];
  }
  const name =
    others[code] ??
    (code || key)
      .replace(/^Arrow/, "")
      .replace(/^Numpad/, "keypad ")
      .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, "$2 $1")
      .replace("Control", "ctrl")
      .replace("Meta", "gui")
      .toLowerCase();
  return /^keypad [+-]$/.test(name) ? [name, name.slice(-1)] : [name];
}

export class Keys {
  /** @type {Map<string, number>} The engine knows each key by a number. */
  #numbers = new Map();
  /** @type {Set<string>} */
  #held = new Set();
  #listening = new AbortController();
  #report;
  #field;

  /**
   * @param {Reporter} report
   * @param {HTMLInputElement} field It cannot be seen, and has the focus while the player writes.
   */
  constructor(report, field) {
    this.#report = report;
    this.#field = field;
    const options = { signal: this.#listening.signal };
    addEventListener("keydown", (event) => this.#press(event), options);
    addEventListener("keyup", (event) => this.set(event.code || event.key, false), options);
    addEventListener("pointerup", () => field.hidden || field.focus(), options);
    addEventListener("paste", (event) => {
      report({ kind: "clipboard", text: event.clipboardData?.getData("text") ?? "" });
      event.preventDefault();
    });
    const handOver = () => {
      if (field.value) report({ kind: "typed", text: field.value });
      report({ kind: "composition", text: "" });
      field.value = "";
    };
    field.addEventListener("compositionend", handOver);
    field.addEventListener("input", (event) => {
      if (/** @type {InputEvent} */ (event).isComposing)
        report({ kind: "composition", text: field.value });
      else handOver();
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing || event.key === "Process") return;
    const names = namesOf(event);
    const edits = editsText.test(names[0]);
    const isTyping = !this.#field.hidden;
    if (isTyping && edits) this.#report({ kind: "typed", key: names[0] });
    this.set(event.code || event.key, true, names);
    const isShortcut = (event.ctrlKey || event.metaKey) && !document.pointerLockElement;
    const isText = isTyping && !edits && !/^f\d+$/.test(names[0]);
    if (!isShortcut && !isText && names[0] !== "f12") event.preventDefault();
  }

  /**
   * @param {string} id Of what is pressed.
   * @param {boolean} down
   * @param {string[]} names
   */
  set(id, down, [name, ...aliases] = [""]) {
    if (down === this.#held.has(id)) return;
    if (down) this.#held.add(id);
    else this.#held.delete(id);
    if (!this.#numbers.has(id)) this.#numbers.set(id, this.#numbers.size);
    this.#report({ kind: "key", code: this.#numbers.get(id), name, aliases, down });
    // A Mac does not say that a key was let go while Command was down.
    if (!down && id.startsWith("Meta")) this.letGo();
  }

  /** @param {string} name */
  tap(name) {
    this.set(name, true, [name]);
    this.set(name, false);
  }

  letGo() {
    for (const id of this.#held) this.set(id, false);
  }

  /**
   * @param {boolean} on
   * @param {number} x Where an input method shows its choices, in pixels.
   * @param {number} y
   */
  type(on, x, y) {
    this.#field.hidden = !on;
    if (!on) return;
    this.#field.style.left = `${x / density()}px`;
    this.#field.style.top = `${y / density()}px`;
    this.#field.focus({ preventScroll: true });
  }

  /** Gives the keys back to the page. */
  stop() {
    this.#listening.abort();
  }
}
