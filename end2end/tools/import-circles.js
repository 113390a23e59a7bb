// Fails if two neighbouring Rust modules use each other, directly or through others. A folder counts
// as one module among its neighbours, and a module may use the folders that it is in.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";

/** @typedef {{ path: string[], alias: string }} Use */
/** @typedef {{ code: string, uses: Use[] }} Module */
/** @typedef {Map<string, Module>} Crate Its modules by path, such as `quiz/game`. */
/** @typedef {Map<string, Map<string, string>>} Graph Who uses whom, with one item as evidence. */

const CRATES = ["shared", "server/backend", "server/bot", "app", "server", "end2end/load"];
const USE = /\buse ([^;]+);/g;

/**
 * Spells out `a::{b, c as d}`, innermost braces first.
 * @param {string} tree
 * @returns {Use[]}
 */
function readUse(tree) {
  const group = /([\w:]*)\{([^{}]*)\}/;
  let flat = tree;
  while (group.test(flat)) {
    flat = flat.replace(group, (_, /** @type {string} */ head, /** @type {string} */ list) =>
      items(list)
        .map((item) => head + item)
        .join(","),
    );
  }
  return items(flat).map((item) => {
    const [name = "", alias] = item.split(" as ");
    const path = name.replace(/::self$/, "").split("::");
    return { path, alias: alias ?? path.at(-1) ?? "" };
  });
}

/** @param {string} list */
function items(list) {
  return list
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}

/**
 * @param {string} folder
 * @returns {Crate}
 */
function readCrate(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return new Map(
    files
      .filter((file) => file.endsWith(".rs"))
      .map((file) => {
        const [source = ""] = readFileSync(join(folder, file), "utf8").split("#[cfg(test)]");
        const code = source.replace(/\/\/.*/g, "");
        const uses = [...code.matchAll(USE)].flatMap(([, tree = ""]) => readUse(tree));
        const name = file.replace(/(^(lib|main)|\/mod)?\.rs$/, "");
        return [name, { code: code.replace(USE, ""), uses }];
      }),
  );
}

/**
 * Follows a path, through any re-exports, to the module that defines the item.
 * @param {Crate} crate
 * @param {string[]} from
 * @param {string[]} path
 * @returns {{ home: string[], item: string } | undefined}
 */
function definitionOf(crate, from, path) {
  let home = from;
  for (const [index, item] of path.entries()) {
    if (item === "crate") home = [];
    else if (item === "super") home = home.slice(0, -1);
    else if (crate.has([...home, item].join("/"))) home = [...home, item];
    else if (item !== "self") {
      const uses = crate.get(home.join("/"))?.uses ?? [];
      const named = uses.find((use) => use.alias === item);
      if (named?.path[0] === item) return undefined;
      if (named) return definitionOf(crate, home, [...named.path, ...path.slice(index + 1)]);
      if (index === 0) return undefined;
      const declared = new RegExp(`(struct|enum|fn|const|type|trait) ${item}\\b`);
      const globbed = uses
        .filter((use) => use.alias === "*")
        .map((use) => definitionOf(crate, home, use.path.slice(0, -1))?.home)
        .find((it) => it && declared.test(crate.get(it.join("/"))?.code ?? ""));
      return { home: globbed ?? home, item };
    }
  }
  return { home, item: "" };
}

/**
 * @param {Crate} crate
 * @returns {Graph}
 */
function usesBetweenNeighbours(crate) {
  /** @type {Graph} */
  const graph = new Map();
  for (const [name, { code, uses }] of crate) {
    const from = name.split("/").filter(Boolean);
    const words = new Set(code.match(/\w+/g));
    const imported = uses.filter((use) => words.has(use.alias)).map((use) => use.path);
    const inline = (code.match(/(?<![\w:])[a-z_]+(::\w+)+/g) ?? []).map((it) => it.split("::"));
    for (const path of [...imported, ...inline]) {
      const { home = [], item = "" } = definitionOf(crate, from, path) ?? {};
      const depth = from.findIndex((part, index) => part !== home[index]);
      if (!item || depth < 0 || depth >= home.length) continue;
      const [user = "", used = ""] = [from, home].map((it) => it.slice(0, depth + 1).join("/"));
      graph.set(user, (graph.get(user) ?? new Map()).set(used, `${name} uses ${item}`));
    }
  }
  return graph;
}

/**
 * The shortest circle through a module, as the uses that make it.
 * @param {Graph} graph
 * @param {string} start
 */
function circleThrough(graph, start) {
  /** @type {Map<string, string[]>} */
  const reached = new Map([[start, []]]);
  for (const [module, way] of reached) {
    for (const [next, evidence] of graph.get(module) ?? []) {
      const longer = [...way, `${evidence} from ${next}`];
      if (next === start) return longer;
      if (!reached.has(next)) reached.set(next, longer);
    }
  }
  return undefined;
}

const root = resolve(process.argv[2] ?? join(import.meta.dirname, "../.."));
for (const crate of CRATES) {
  const graph = usesBetweenNeighbours(readCrate(join(root, crate, "src")));
  const circles = [...graph.keys()].map((it) => circleThrough(graph, it)?.sort().join("; "));
  for (const circle of new Set(circles.filter(Boolean))) {
    console.error(`An import circle in ${crate}: ${circle}.`);
    process.exitCode = 1;
  }
}
