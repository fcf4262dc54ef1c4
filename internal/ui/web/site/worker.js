// Keeps one whole version of the game for playing offline. The build fills in the version and its files.
"use strict";

const prefix = `snakegame ${registration.scope} `;
const cacheName = prefix + "{{.Version}}";
const files = {{.Files}};

// A file that does not match its checksum fails the install, so a version that is half uploaded is never kept.
addEventListener("install", (event) => {
  const requests = Object.entries(files).map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }));
  event.waitUntil(caches.open(cacheName).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const outdated = (name) => name.startsWith(prefix) && name !== cacheName;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(outdated).map((name) => caches.delete(name)))));
});

addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (address !== registration.scope && !(address.slice(registration.scope.length) in files)) return; // such as the server's rooms
  // A browser will not open a page that was kept through a redirect, so it is given a copy.
  event.respondWith(caches.match(address, { cacheName }).then((kept) => (kept ? new Response(kept.body, kept) : fetch(event.request))));
});
