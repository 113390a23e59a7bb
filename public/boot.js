// Starts the app. If it cannot start or it crashes, the page says so in plain HTML.

const sayItFailed = () => document.getElementById("cannot-start")?.removeAttribute("hidden");

addEventListener("unhandledrejection", (event) => crashed(event.reason));
addEventListener("error", (event) => crashed(event.error));

/**
 * The server keeps the game, so a reload loses nothing.
 * @param {unknown} error
 */
function crashed(error) {
  if (!(error instanceof WebAssembly.RuntimeError)) return;
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const justReloaded = visit?.type === "reload" && performance.now() < 30_000;
  if (justReloaded) sayItFailed();
  else location.reload();
}

(async () => {
  try {
    const app = await import(new URL("app.js", import.meta.url).href);
    await app.default({ module_or_path: new URL("app_bg.wasm", import.meta.url) });
    await window.stihiaJoining;
    app.start();
  } catch (error) {
    sayItFailed();
    console.error(error);
  }
})();
