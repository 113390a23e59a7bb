// Debian's WebKit, driven over plain WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function startWebKit() {
  const port = await freePort();
  // Its sandbox does not start as root, and it opens only the test's own server.
  const env = {
    ...process.env,
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
    LIBGL_ALWAYS_SOFTWARE: "1",
  };
  const options = { env, detached: true, stdio: "ignore" };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], options);
  const send = async (path, body) => {
    const request = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  const soon = (work) => expect(work).toPass({ timeout: 90_000, intervals: [250] });
  let session;
  await soon(async () => {
    session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  }).catch((error) => {
    stop();
    throw error;
  });
  const find = async (selector) => {
    const found = await send(`${session}/element`, { using: "css selector", value: selector });
    return `${session}/element/${Object.values(found)[0]}`;
  };
  return {
    stop,
    soon,
    goto: (url) => send(`${session}/url`, { url }),
    click: async (selector) => send(`${await find(selector)}/click`, {}),
    type: async (selector, text) => send(`${await find(selector)}/value`, { text }),
    text: async (selector) => send(`${await find(selector)}/property/textContent`),
    style: async (selector, name) => send(`${await find(selector)}/css/${name}`),
  };
}
