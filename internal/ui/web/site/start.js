// Loads the game, which is all in Go, and shows how far it has come.
"use strict";

const element = (id) => document.getElementById(id);

// A new version is fetched while the old one plays, and takes over here, before anything of the old one is running.
async function takeNewVersion() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => null);
  if (registration?.waiting && navigator.serviceWorker.controller) {
    await new Promise(() => {
      navigator.serviceWorker.oncontrollerchange = () => location.reload();
      registration.waiting.postMessage("take over");
    });
  }
}

async function start() {
  await takeNewVersion();
  const response = await fetch("game.wasm", { cache: "no-cache" });
  if (!response.ok) throw new Error(`game.wasm: ${response.status} ${response.statusText}`);
  const counted = response.body.pipeThrough(new TransformStream({
    transform(bytes, output) {
      element("progress").value += bytes.length;
      output.enqueue(bytes);
    },
  }));
  const go = new Go();
  // Not every server knows the type, and the browser insists on it.
  const typed = new Response(counted, { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(typed, go.importObject);
  navigator.serviceWorker?.register("worker.js").catch(() => {}); // without it the game only needs the network
  await go.run(instance);
  throw new Error("A fault in the game stopped it.");
}

start().catch((error) => {
  element("cause").textContent = error.message;
  element("progress").hidden = true;
  element("loading").hidden = element("failure").hidden = false;
  element("reload").onclick = () => location.reload();
});
