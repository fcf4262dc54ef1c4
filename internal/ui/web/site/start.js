// Loads the game, which is all in Go, and shows how far it has come.
"use strict";

const element = (id) => document.getElementById(id);

async function start() {
  // A new version may take over at any time. That is nothing to a running game, but one that is loading must not mix the two.
  const workers = navigator.serviceWorker ?? {};
  workers.oncontrollerchange = () => location.reload();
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
  workers.oncontrollerchange = null;
  workers.register?.("worker.js").catch(() => {}); // without it the game only needs the network
  await go.run(instance);
  throw new Error("A fault in the game stopped it.");
}

start().catch((error) => {
  element("cause").textContent = error.message;
  element("progress").hidden = true;
  element("loading").hidden = element("failure").hidden = false;
  element("reload").onclick = () => location.reload();
});
