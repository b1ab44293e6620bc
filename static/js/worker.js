// The service worker. It holds the offline page alone, which the server writes into it: a cached board would be an old one.

/** @typedef {Event & {request: Request, respondWith(reply: Promise<Response>): void}} FetchEvent */
const worker = /** @type {Window & typeof globalThis & {offlinePage: string, skipWaiting(): void}} */ (self);

const offline = () => new Response(worker.offlinePage, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });

addEventListener("install", () => worker.skipWaiting());
addEventListener("fetch", (event) => {
  const fetching = /** @type {FetchEvent} */ (event);
  const { request } = fetching;
  // Another site's form must not reach the server looking like one of ours.
  const ours = request.method === "GET" || request.referrer.startsWith(`${location.origin}/`);
  if (request.mode !== "navigate" || !ours) return;
  // A proxy answers 502 or 504 for a game that it cannot reach.
  fetching.respondWith(fetch(request).then((reply) => ([502, 504].includes(reply.status) ? offline() : reply), offline));
});

export {};
