// Keeps a game's saves and settings in the browser's IndexedDB.

/* exported Shelf */

const root = "/saves/rhomb";
const millisecondsBetweenTries = 5000;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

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
  /** @type {Set<string>} Those whose last change the browser did not keep. */
  #owed = new Set();
  #nextTry = 0;
  #cause = "it has no storage";
  #id;
  #warn;

  /**
   * @param {string} id The game's. Other games may be on the same site.
   * @param {(cause: string) => void} warn Told why a save was not kept, and "" once all are.
   */
  constructor(id, warn) {
    this.#id = id;
    this.#warn = warn;
  }

  #connect() {
    const opening = indexedDB.open(`rhomb/${this.#id}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" });
    return resultOf(opening);
  }

  async open() {
    try {
      const database = await this.#connect();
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
    this.#write(files, changed);
    if (this.#owed.size === 0 || performance.now() < this.#nextTry) return;
    this.#nextTry = performance.now() + millisecondsBetweenTries;
    this.#retry(files).catch((error) => this.#warn(String(error)));
  }

  /** @param {any} files */
  async #retry(files) {
    // What was stored before could not be read, and must not be written over.
    if (!this.#database) return;
    // The browser may have closed the connection, and does not always say so.
    const fresh = await this.#connect();
    this.#database.close();
    this.#database = fresh;
    // Each by itself, so that one that is too large holds back no other.
    for (const name of this.#owed) this.#write(files, [name]);
  }

  /**
   * @param {any} files
   * @param {string[]} names Of files to be stored, or deleted if they are gone.
   */
  #write(files, names) {
    if (names.length === 0) return;
    const fail = (/** @type {unknown} */ cause) => {
      for (const name of names) this.#owed.add(name);
      this.#warn(String(cause));
    };
    if (!this.#database) return fail(this.#cause);
    try {
      const transaction = this.#database.transaction("files", "readwrite", {
        durability: "strict",
      });
      transaction.onabort = () => fail(transaction.error);
      const shelf = transaction.objectStore("files");
      for (const name of names) {
        if (this.#stored.has(name)) shelf.put({ name, bytes: files.readFile(`${root}/${name}`) });
        else shelf.delete(name);
      }
      const written = this.#stored;
      transaction.oncomplete = () => {
        // A later change of the same file may have been refused meanwhile.
        for (const name of names)
          if (written.get(name) === this.#stored.get(name)) this.#owed.delete(name);
        if (this.#owed.size === 0) this.#warn("");
      };
      transaction.commit();
    } catch (error) {
      fail(error);
    }
  }
}
