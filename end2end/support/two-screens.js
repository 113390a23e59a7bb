// A tour's phone and desktop, which show the same account the same page.

import { expect } from "@playwright/test";
import { DESKTOP } from "./fixtures.js";

export function twoScreens(prefix, { device, visit, look }) {
  const pages = {};
  const stop = async (name, selector, sizes = Object.keys(pages)) => {
    for (const size of sizes) {
      await expect(pages[size].locator(selector).first()).toBeVisible();
      await visit(`${prefix}-${name}-${size}`, pages[size]);
    }
  };
  const open = (path) => Promise.all(Object.values(pages).map((page) => page.goto(path)));
  const sheet = async (name, opener, selector) => {
    await opener.click();
    await stop(name, `dialog ${selector}`, ["phone"]);
    await pages.phone.keyboard.press("Escape");
  };
  /** Returns the phone. */
  const useDevices = async (as) => {
    for (const page of Object.values(pages)) await page.close();
    pages.phone = await device({ as, ...look });
    pages.desk = await device({ as, ...look, viewport: DESKTOP });
    return pages.phone;
  };
  return { pages, stop, open, sheet, useDevices };
}
