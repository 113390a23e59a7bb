import { Guest, question, quiz } from "../support/client.js";
import { book, linkClub, playInOrder } from "../support/clubs.js";
import { expect, test } from "../support/fixtures.js";

const asking = (text, answer = "Токио") => question({ text, options: ["Осака", answer, "Киото"] });
const textsOf = ({ items }) => items.map((it) => it.question.text);

test("the bank has each of a host's finished questions once, and nobody else's", async ({
  server,
}) => {
  const [host, other] = [await Guest.signIn(server, "Host"), await Guest.signIn(server, "Other")];
  const many = Array.from({ length: 25 }, (_, n) => asking(`Ёлка номер ${n}?`));
  const unfinished = { text: "Ёлка без ответа?", options: ["a", "b"] };
  const first = await host.call("quiz/save", { quiz: quiz(...many, unfinished), draft: true });
  const second = await host.call("quiz/save", { quiz: quiz(many[3], asking("Сосна?", "Нара")) });

  const found = await host.call("quiz/bank", { search: "ЕЛКА" });
  const rest = await host.call("quiz/bank", { search: "ЕЛКА", offset: 20 });
  expect([found.total, new Set([...textsOf(found), ...textsOf(rest)]).size]).toEqual([25, 25]);
  expect(textsOf(await host.call("quiz/bank", { search: "нара сосны" }))).toEqual(["Сосна?"]);
  expect((await host.call("quiz/bank", { search: "нара ёлка" })).total).toBe(0);
  expect(textsOf(await host.call("quiz/bank", { except: first.id }))).toEqual(["Сосна?"]);
  expect((await other.call("quiz/bank", { except: first.id })).total).toBe(0);
  expect((await other.send("quiz/heard", { id: first.id })).status).toBe(403);
  await host.call("quiz/delete", { id: second.id });
  expect((await host.call("quiz/bank", { search: "сосна" })).total).toBe(0);
});

test("the bank goes through every quiz of many, from the last changed on", async ({ cluster }) => {
  const host = await Guest.signIn(await cluster.node(), "Host");
  const texts = Array.from({ length: 20 }, (_, n) => `Ёлка номер ${n}?`);
  for (const text of texts) await host.call("quiz/save", { quiz: quiz(asking(text)) });
  const found = textsOf(await host.call("quiz/bank", { search: "ёлка" }));
  expect(found.toSorted()).toEqual(texts.toSorted());
  expect(found.indexOf(texts.at(-1))).toBeLessThan(found.indexOf(texts[0]));
});

test("a played question tells how it went, and a club's hosts are warned of its rewording", async ({
  cluster,
}) => {
  const { host, members, club } = await linkClub(await cluster.node(), ["Оля", "Петя"]);
  await book(host, club, quiz(asking("Столица Японии?")));
  await playInOrder(host, members);

  const [played] = (await host.call("quiz/bank")).items;
  expect(played.last_played).toMatchObject({ club: "Совы", right: 1, asked: 2 });
  expect(played.heard).toMatchObject([{ club, reworded: false }]);
  const next = quiz(asking("Где была Олимпиада?"), asking("Какой город — столица Японии?"));
  const heardBy = async (who) =>
    (await who.call("quiz/heard", { id: (await who.call("quiz/save", { quiz: next })).id }))
      .questions;
  expect(await heardBy(host)).toMatchObject([
    { index: 1, heard: [{ club_name: "Совы", reworded: true }] },
  ]);
  expect(await heardBy(members[0])).toEqual([]);
});
