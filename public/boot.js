import start, { hydrate } from "./app.js";

try {
  await start({ module_or_path: new URL("app_bg.wasm", import.meta.url) });
  hydrate();
} catch (error) {
  document.getElementById("cannot-start").hidden = false;
  throw error;
}
