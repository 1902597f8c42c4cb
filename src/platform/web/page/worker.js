// Loads the engine and the game, and runs a frame whenever page.js asks for one.

/* global makeEngine, Shelf */

importScripts(`shelf.js${location.search}`);

/** @type {any} Emscripten's module. */
let engine;
/** @type {Shelf} */
let shelf;
/** @type {ArrayBuffer | undefined} */
let spare;
let isPlaying = false;

/**
 * @param {{kind: string} & Record<string, any>} message
 * @param {Uint8Array} [bytes] In the engine's memory.
 */
function send(message, bytes) {
  isPlaying ||= message.kind === "playing";
  if (!bytes?.length) return postMessage(message);
  const fits = message.kind === "frame" && spare?.byteLength === bytes.length;
  message.bytes = fits ? spare : new ArrayBuffer(bytes.length);
  new Uint8Array(message.bytes).set(bytes);
  postMessage(message, [message.bytes]);
}

/**
 * @param {URL} address
 * @param {(bytes: number) => void} count Told of each piece.
 */
async function download(address, count) {
  const response = await fetch(address);
  if (!response.ok || !response.body)
    throw new Error(`${address.pathname} cannot be loaded: the server says ${response.status}`);
  const counter = new TransformStream({
    transform(piece, stream) {
      count(piece.length);
      stream.enqueue(piece);
    },
  });
  // Not every server knows this type, and the browser compiles nothing else as it arrives.
  return new Response(response.body.pipeThrough(counter), {
    headers: { "content-type": "application/wasm" },
  });
}

/** @param {{settings: Settings, news: string, page: string}} order */
async function start({ settings, news, page }) {
  const cores = crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, 8) : 1;
  const name = cores > 1 ? "engine-threads" : "engine";
  const beside = (/** @type {string} */ file, base = location.href) =>
    new URL(`${file}${location.search}`, base);
  const total = settings.sizes[`${name}.wasm`] + settings.sizes["game.zip"];
  let loaded = 0;
  const count = (/** @type {number} */ bytes) =>
    send({ kind: "progress", share: (loaded += bytes) / total });
  const compiled = WebAssembly.compileStreaming(download(beside(`${name}.wasm`), count));
  const packed = download(beside("game.zip", page), count).then((own) => own.arrayBuffer());
  shelf = new Shelf(settings.id, (cause) => send({ kind: "unsaved", cause }));
  importScripts(beside(`${name}.js`));
  const [module, game] = await Promise.all([compiled, packed, shelf.open()]);

  engine = await makeEngine({
    cores,
    threads: 2 * (cores - 1), // A map is read by threads of its own, beside those that draw.
    news,
    send,
    mainScriptUrlOrBlob: beside(`${name}.js`).href,
    thisProgram: "game",
    print: (/** @type {string} */ line) => send({ kind: "print", line }),
    printErr: (/** @type {string} */ line) => send({ kind: "print", line, isError: true }),
    preRun: [(/** @type {any} */ { ENV }) => (ENV.XDG_DATA_HOME = "/saves")],
    instantiateWasm(/** @type {any} */ imports, /** @type {Function} */ take) {
      WebAssembly.instantiate(module, imports).then((own) => take(own, module), fail);
      return {};
    },
  });
  engine.FS.writeFile("/game", new Uint8Array(game), { canOwn: true });
  shelf.lay(engine.FS);
  send({ kind: "loaded" });
  let status = 0;
  try {
    status = engine.callMain([...settings.arguments]);
  } catch (error) {
    // This is how `run_frames` leaves `main`.
    if (isPlaying && error instanceof WebAssembly.RuntimeError) return send({ kind: "done" });
    throw error;
  }
  send({ kind: "end", failed: status !== 0 });
}

/** @param {{news: string, sound: number, spare?: ArrayBuffer}} order */
function frame(order) {
  engine.news = order.news;
  spare = order.spare;
  const status = engine._rhomb_frame();
  shelf.store(engine.FS);
  if (status <= 0) return send({ kind: "end", failed: status < 0 });
  const first = engine._rhomb_mix(order.sound) >>> 2;
  send({ kind: "done", samples: engine.HEAPF32.slice(first, first + 2 * order.sound) });
}

/** @param {any} error */
function fail(error) {
  const line =
    error instanceof WebAssembly.CompileError
      ? `This browser cannot run the game; it may be too old. (${error.message})`
      : (error?.message ?? "The game has stopped with an error that it did not catch.");
  if (error?.name !== "ExitStatus") send({ kind: "print", line, isError: true });
  send({ kind: "end", failed: true });
}

addEventListener("message", async ({ data }) => {
  try {
    await (data.kind === "start" ? start(data) : frame(data));
  } catch (error) {
    fail(error);
  }
});
