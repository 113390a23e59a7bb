// What axe finds wrong with the screens of a tour.

import axe from "axe-core";

/** A tour's `visit` that looks only at the screens with these names, and what it has found. */
export function auditOf(names = /./) {
  const [found, seen] = [[], new Set()];
  const visit = async (name, page) => {
    if (names.test(name))
      found.push(...(await faultsOf(page, seen)).map((fault) => `${name}: ${fault}`));
  };
  return { found, visit };
}

/**
 * Runs in the page. Two elements look alike if they and all their ancestors have the same tags,
 * classes and states. It keeps the first of each look that is not among `seen`, and returns those looks.
 */
function findNewLooks(seen) {
  const [known, hashes] = [new Set(seen), new Map()];
  const isState = ({ name }) =>
    /^(class|style|type|role|disabled|open|data-|aria-(?!label))/.test(name);
  const fresh = [];
  window.newLooks = [];
  for (const element of document.body.querySelectorAll(":not(svg *)")) {
    const states = [...element.attributes]
      .filter(isState)
      .map((it) => it.name + it.value.replace(/\d{2,}/g, ""));
    let hash = hashes.get(element.parentElement) ?? 0;
    for (const letter of element.tagName + states)
      hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0;
    hashes.set(element, hash);
    const hasText = [...element.childNodes].some(
      (it) => it.nodeType === Node.TEXT_NODE && it.data.trim(),
    );
    // What lies under a dialog is not judged, and so has not been seen.
    const isShown =
      element.checkVisibility() && (element.closest("dialog") || !document.querySelector("dialog"));
    const look = `${hash}${hasText}`;
    if (!isShown || known.has(look)) continue;
    known.add(look);
    fresh.push(look);
    if (hasText || element.matches("input, select, textarea")) window.newLooks.push(element);
  }
  return fresh;
}

/** Contrast takes most of axe's time, so each look is measured once, in both themes. */
async function faultsOf(page, seen) {
  await page.locator(".site, .game").evaluate((it) => {
    // axe cannot judge contrast over a gradient, so the glow behind the page is taken away.
    it.style.setProperty("background-image", "none");
  });
  const looks = await page.evaluate(findNewLooks, [...seen]);
  if (looks.length === 0) return [];
  for (const look of looks) seen.add(look);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const [found, shown] = [[], window.newLooks.filter((it) => it.isConnected)];
    const run = async (theme, within, rules) => {
      document.documentElement.dataset.theme = theme;
      const { violations } = await window.axe.run(within, {
        resultTypes: ["violations"],
        ...rules,
      });
      for (const { id, impact, nodes } of violations) {
        if (["serious", "critical"].includes(impact))
          found.push(`${theme}: ${id}: ${nodes[0].target} ${nodes[0].any[0]?.message}`);
      }
    };
    for (const theme of shown.length ? ["light", "dark"] : [])
      await run(theme, shown, { runOnly: ["color-contrast"] });
    await run("dark", document, { rules: { "color-contrast": { enabled: false } } });
    return found;
  });
}
