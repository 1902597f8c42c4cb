// Gamepads, put from the browser's standard order into SDL's.

const buttonOrder = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15];
const triggers = [6, 7];

export class Gamepads {
  /** @type {Map<number, string>} What was last reported of each. */
  #known = new Map();
  #report;

  /** @param {Reporter} report */
  constructor(report) {
    this.#report = report;
  }

  poll() {
    const gone = new Set(this.#known.keys());
    for (const pad of plugged()) {
      const state = {
        kind: "pad",
        id: pad.index,
        buttons: buttonOrder.map((index) => pad.buttons[index]?.pressed ?? false),
        axes: [
          ...[0, 1, 2, 3].map((index) => pad.axes[index] ?? 0),
          ...triggers.map((index) => pad.buttons[index]?.value ?? 0),
        ],
      };
      gone.delete(pad.index);
      if (this.#known.get(pad.index) === JSON.stringify(state)) continue;
      this.#known.set(pad.index, JSON.stringify(state));
      this.#report(state);
    }
    for (const id of gone) {
      this.#known.delete(id);
      this.#report({ kind: "pad", id });
    }
  }
}

function plugged() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // The page that frames this one allows none.
  }
}
