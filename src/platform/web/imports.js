// What the engine calls in its worker. Emscripten links it in, and page/worker.js gives `Module`.

/* global addToLibrary, HEAPU8, lengthBytesUTF8, Module, stringToUTF8, UTF8ToString */

addToLibrary({
  rhomb_page_cores: () => Module.cores,

  rhomb_page_news__deps: ["$lengthBytesUTF8", "$stringToUTF8"],
  rhomb_page_news: (room, size) =>
    size === 0 ? lengthBytesUTF8(Module.news) : stringToUTF8(Module.news, room, size),

  rhomb_page_send__deps: ["$UTF8ToString"],
  rhomb_page_send: (json, bytes, size) =>
    Module.send(JSON.parse(UTF8ToString(json)), HEAPU8.subarray(bytes, bytes + size)),

  rhomb_page_cores__proxy: "sync",
});
