// Keeps each build of the app in a cache of its own, and serves from there.
//
// A new build takes over as soon as it is stored whole. Pages that are still open may yet load a reader of the old
// build, so its cache is dropped only when a page of the new one is the only page open.

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

const { scope } = self.registration;
const files = self.__WB_MANIFEST.map(({ url, revision }) => ({ url: new URL(url, scope).href, revision }));
/** Apps under other paths of the origin share its caches. */
const PREFIX = `pith ${scope} `;

/** Binds a script that is run as a worker, as the page's own policy binds the page. */
const WORKER_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const current = crypto.subtle
  .digest("SHA-256", new TextEncoder().encode(JSON.stringify(files)))
  .then((hash) => PREFIX + new DataView(hash).getBigUint64(0).toString(36));

async function store(cache: Cache, { url, revision }: (typeof files)[number]): Promise<void> {
  // A file with no revision has a hash in its name, so any copy of it will do. The page's own requests come first.
  const copy = revision ? undefined : await caches.match(url);
  let response = copy ?? (await fetch(url, { cache: revision ? "reload" : "default", priority: "low" }));
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  // Browsers refuse a page that was redirected, as some hosts do with index.html. Wasm must keep its address, by which
  // its compiled code is cached.
  if (response.redirected || url.endsWith(".js")) response = new Response(response.body, response);
  if (url.endsWith(".js")) response.headers.set("Content-Security-Policy", WORKER_POLICY);
  await cache.put(url, response);
}

async function install(): Promise<void> {
  const cache = await caches.open(await current);
  const storeAll = (list: typeof files) => Promise.all(list.map((file) => store(cache, file)));
  // The page has just fetched the first module, so its build with SIMD costs nothing where it is the one in use.
  const first = files.filter(({ url }) => /\/pith-(?!plain-)[^/]*\.wasm$/.test(url));
  await storeAll(first);
  const hasSIMD = WebAssembly.validate(
    (await (await cache.match(first[0]?.url ?? ""))?.arrayBuffer()) ?? new Uint8Array(),
  );
  const isNeeded = (url: string) => !url.endsWith(".wasm") || /-plain-[^/]*$/.test(url) !== hasSIMD;
  await storeAll(files.filter((file) => isNeeded(file.url) && !first.includes(file)));
  await self.skipWaiting();
}

async function respond(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const stored = (await caches.match(url, { cacheName: await current })) ?? (await caches.match(url));
  return stored ?? fetch(request);
}

/** `script` is the address of the main script of a page that has loaded, which tells its build. */
async function dropOldBuilds(script: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window" });
  const [names, kept] = await Promise.all([caches.keys(), current]);
  const isNewest = !self.registration.installing && !self.registration.waiting;
  if (pages.length > 1 || !isNewest || !files.some(({ url }) => url === script)) return;
  await Promise.all(
    names.filter((name) => name.startsWith(PREFIX) && name !== kept).map((name) => caches.delete(name)),
  );
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
// A page that was reloaded with Shift held starts with no service worker.
self.addEventListener("message", (event) =>
  event.waitUntil(self.clients.claim().then(() => dropOldBuilds(event.data))),
);
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});

export {};
