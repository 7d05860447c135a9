// The service worker, which keeps one version whole for playing offline.
// It never skips waiting, so a new version takes over only once every page of the old one has closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// One origin may have several copies of the game, in different folders.
const FAMILY = `quayholm ${worker.registration.scope} `;
const CACHE = `${FAMILY}{app}`;
const FILES = "{files}".split(" ");

worker.addEventListener("install", (event) => {
  const start = new Request("./", { cache: "reload" });
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll([start, ...FILES])));
});

worker.addEventListener("activate", (event) => {
  const isOlder = (/** @type {string} */ name) => name.startsWith(FAMILY) && name !== CACHE;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOlder).map((name) => caches.delete(name)))));
});

worker.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
