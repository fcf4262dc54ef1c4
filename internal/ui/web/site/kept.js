// Fetches a file that only some players need, such as a language, and keeps it for playing offline.
// Like the game itself, a kept file is used at once, and a newer one serves the next visit.
"use strict";

async function fetchKept(name) {
  const cache = await globalThis.caches?.open("snakegame-kept").catch(() => undefined); // there is none without HTTPS
  const fresh = fetch(name, { cache: "no-cache" }).then(async (response) => {
    if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
    await cache?.put(name, response.clone()).catch(() => {}); // a full disk only costs the offline copy
    return response;
  });
  fresh.catch(() => {}); // which is no matter if there is a kept one
  return ((await cache?.match(name)) ?? (await fresh)).text();
}
