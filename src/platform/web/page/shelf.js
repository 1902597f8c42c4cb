// Keeps a game's saves and settings in the browser's IndexedDB.

/* exported Shelf */

const root = "/saves/rhomb";

/**
 * The engine writes to a folder in memory. Only the files that change there are stored, in one
 * transaction for each frame, so the game in another tab loses none of its own.
 */
class Shelf {
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {{name: string, bytes: Uint8Array}[]} */
  #found = [];
  /** @type {Map<string, number>} Each file's inode. The engine replaces a file to change it. */
  #stored = new Map();
  #cause = "it has no storage";
  #id;
  #warn;

  /**
   * @param {string} id The game's. Other games may be on the same site.
   * @param {(cause: string) => void} warn Told why a save was not kept, and "" when one was.
   */
  constructor(id, warn) {
    this.#id = id;
    this.#warn = warn;
  }

  async open() {
    /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
    const resultOf = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    try {
      const opening = indexedDB.open(`rhomb/${this.#id}`, 1);
      opening.onupgradeneeded = () =>
        opening.result.createObjectStore("files", { keyPath: "name" });
      const database = await resultOf(opening);
      this.#found = await resultOf(database.transaction("files").objectStore("files").getAll());
      this.#database = database;
    } catch (error) {
      this.#cause = String(error);
    }
  }

  /** @param {any} files Emscripten's. */
  lay(files) {
    files.mkdirTree(root);
    for (const { name, bytes } of this.#found.splice(0)) {
      files.mkdirTree(`${root}/${name.split("/")[0]}`);
      files.writeFile(`${root}/${name}`, bytes, { canOwn: true });
    }
    this.#stored = this.#list(files);
  }

  /** @param {any} files */
  #list(files) {
    /** @type {(folder: string) => string[]} */
    const namesIn = (folder) =>
      files.readdir(`${root}/${folder}`).filter((/** @type {string} */ name) => name[0] !== ".");
    const names = namesIn("").flatMap((id) => namesIn(id).map((name) => `${id}/${name}`));
    return new Map(names.map((name) => [name, files.stat(`${root}/${name}`).ino]));
  }

  /** @param {any} files */
  store(files) {
    const before = this.#stored;
    const now = (this.#stored = this.#list(files));
    const changed = [...new Set([...before.keys(), ...now.keys()])].filter(
      (name) => before.get(name) !== now.get(name),
    );
    if (changed.length === 0) return;
    try {
      if (!this.#database) return this.#warn(this.#cause);
      const transaction = this.#database.transaction("files", "readwrite", {
        durability: "strict",
      });
      transaction.oncomplete = () => this.#warn("");
      transaction.onabort = () => this.#warn(String(transaction.error));
      const shelf = transaction.objectStore("files");
      for (const name of changed) {
        if (now.has(name)) shelf.put({ name, bytes: files.readFile(`${root}/${name}`) });
        else shelf.delete(name);
      }
      transaction.commit();
    } catch (error) {
      this.#warn(String(error));
    }
  }
}
