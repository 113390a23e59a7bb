// What axe finds wrong with a page.

import axe from "axe-core";

/** A tour's `visit` that looks only at the screens with these names, and what it has found. */
export function auditOf(names) {
  const found = [];
  const visit = async (name, page) => {
    if (names.test(name)) found.push(...(await faultsOf(page)).map((fault) => `${name}: ${fault}`));
  };
  return { found, visit };
}

/** A theme changes only colours, so one walk serves both, and the second is checked for contrast. */
export async function faultsOf(page) {
  // axe cannot judge contrast over a gradient, so the glow behind the page is taken away.
  await page
    .locator(".site, .game")
    .evaluate((it) => it.style.setProperty("background-image", "none"));
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const [root, found] = [document.documentElement, []];
    const themes = { light: { runOnly: ["color-contrast"] }, dark: {} };
    for (const [theme, rules] of Object.entries(themes)) {
      root.dataset.theme = theme;
      const { violations } = await window.axe.run({ resultTypes: ["violations"], ...rules });
      for (const { id, impact, nodes } of violations) {
        if (["serious", "critical"].includes(impact))
          found.push(`${theme}: ${id}: ${nodes[0].target} ${nodes[0].any[0]?.message}`);
      }
    }
    return found;
  });
}
