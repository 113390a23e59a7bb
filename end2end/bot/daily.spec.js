import { question, RIGHT, WRONG } from "../support/client.js";
import { book, DAY, groupClub, HOUR, textsOf, travel } from "../support/clubs.js";
import { expect, botTest as test } from "../support/fixtures.js";
import { reachable } from "../support/winners.js";

const numbered = (count, fields) =>
  Array.from({ length: count }, (_, n) => question({ text: `Вопрос ${n + 1}?`, ...fields }));
const pollsOf = (chat) => chat.shown.filter((post) => post.poll);

async function pool(host, club, questions, title = "Запас") {
  const { id } = await host.call("quiz/save", { quiz: { title, questions } });
  return host.call("daily/quiz", { club, quiz_id: id, on: true });
}

test("a question a day keeps streaks, posts the week's table, and warns before the pool runs out", async ({
  server,
  telegram,
}) => {
  const { host, chat, club } = await groupClub(server, telegram);
  const fitting = [
    question({
      text: `<b>${"я".repeat(297)}`,
      options: ["ю".repeat(100), "&"],
      explanation: "э".repeat(200),
    }),
    question({ text: "Два верных?", correct: [2, 0] }),
    ...numbered(2),
  ];
  const reserved = question({ text: "Это для пятницы?" });
  const unfit = [
    question({ text: "я".repeat(301) }),
    { kind: "text", text: "Столица?", answers: ["Рим"] },
  ];
  await book(
    host,
    club,
    { title: "Пятница", questions: [reserved] },
    { starts_at: Date.now() + 60 * DAY },
  );
  const listed = await pool(host, club, [reserved, ...unfit, ...fitting, fitting[2]]);
  expect(listed).toMatchObject({
    left: 4,
    quizzes: [
      {
        passed_over: [
          { number: 2, misfit: "long_question" },
          { number: 3, misfit: "kind" },
        ],
      },
    ],
  });
  const [olya, petya] = [await reachable(server, telegram, "Оля"), telegram.person("<Петя>")];
  expect((await chat.ask(petya, "/daily 10:00")).text).toMatch(/только ведущие/);
  expect((await chat.ask(host.person, "/daily в полдник")).text).toMatch(/Например: \/daily 10:00/);

  // 10:00 in Moscow, on a Friday that is more than a week ahead.
  const today = Math.floor(Date.now() / DAY);
  const friday = (today + 14 - ((today + 6) % 7)) * DAY + 7 * HOUR;
  await travel([server], telegram, friday - HOUR);
  expect((await chat.ask(host.person, "/daily 10:00")).text).toMatch(
    /Каждый день в 10:00\sМСК[\s\S]*4\sвопроса/,
  );
  const votes = [
    [[RIGHT], [RIGHT]],
    [[2, 0], [0]],
    [[RIGHT], [RIGHT]],
    [[RIGHT], [WRONG]],
  ];
  for (const [day, [hers, his]] of votes.entries()) {
    const post = await chat.after(
      () => travel([server], telegram, friday + day * DAY),
      (it) => it.poll,
    );
    expect(post.poll).toMatchObject({
      question: fitting[day].text,
      type: "quiz",
      is_anonymous: false,
      description: "Вопрос дня",
    });
    chat.vote(chat.json, post, ...hers);
    chat.vote(petya, post, ...his);
    chat.vote(olya.person, post, ...hers);
    await expect
      .poll(async () => (await olya.send("daily/get", { club })).body.streak)
      .toBe(day + 1);
  }
  const [first, second] = pollsOf(chat).map((it) => it.poll);
  expect([first.explanation, first.options[0].text]).toEqual([
    fitting[0].explanation,
    fitting[0].options[0],
  ]);
  expect(second).toMatchObject({ correct_option_ids: [0, 2], allows_multiple_answers: true });
  expect(textsOf(chat, /итоги недели/)).toEqual([
    expect.stringMatching(/🥇 Оля — 3 из 3 · 🔥 серия 3\n🥈 <Петя> — 2 из 3$/),
  ]);
  expect((await chat.ask(olya.person, "/daily")).text).toMatch(/Ваша серия: 4/);
  await host.chat.waitFor(/кончились\. Ведущие/);
  expect(
    textsOf(host.chat, /⏳/).map((it) => it.match(/\d\sвопрос|кончились\. В/)[0].at(0)),
  ).toEqual(["3", "2", "к"]);
  expect(await host.call("daily/pool", { club })).toMatchObject({
    left: 0,
    quizzes: [{ played: 6 }],
  });

  await olya.call("account/delete");
  await travel([server], telegram, friday + 4 * DAY);
  expect((await chat.ask(petya, "/daily")).text).not.toContain("Оля");
  expect(pollsOf(chat)).toHaveLength(4);
});

test("/blitz plays ten polls in a group that is busy with Hook, and names the winner", async ({
  server,
  telegram,
}) => {
  test.slow();
  const { host, chat, club } = await groupClub(server, telegram);
  const [olya, petya] = [telegram.person("Оля"), telegram.person("Петя")];
  await pool(host, club, numbered(9, { time_s: 5 }));
  expect((await chat.ask(olya, "/blitz")).text).toMatch(/осталось 9/);
  await pool(host, club, numbered(11, { time_s: 5 }), "Ещё");

  // A vote reaches the bot before the reply that tells it the first poll's id.
  telegram.after = async (method) => {
    if (method !== "sendPoll") return;
    const post = pollsOf(chat).at(-1);
    chat.vote(olya, post, RIGHT);
    chat.vote(petya, post, pollsOf(chat).length <= 7 ? RIGHT : WRONG);
    if (pollsOf(chat).length === 1) await telegram.drained();
  };
  await chat.after(
    () => chat.say(olya, "/blitz"),
    (it) => it.poll,
  );
  expect((await chat.ask(petya, "/blitz")).text).toMatch(/уже идёт/);
  for (let n = 0; n < 6; n++) chat.say(telegram.person(`P${n}`), "/hook");
  await chat.waitFor(/Вопрос 5/);
  const result = await chat.waitFor(/Блиц выигрывает/);
  expect(result.text).toMatch(/выигрывает Оля![\s\S]*🥇 Оля — 10 из 10.*\n🥈 Петя — 7 из 10/);
  expect(pollsOf(chat).map((it) => [it.poll.question, it.poll.description])).toEqual(
    numbered(10).map((it, n) => [it.text, `Блиц: ${n + 1} из 10`]),
  );
  expect((await host.call("daily/pool", { club })).left).toBe(1);
  expect((await chat.ask(petya, "/blitz")).text).toMatch(/раз в сутки/);
});

test("a blitz needs no set-up, can be stopped, and says so if the group forbids polls", async ({
  server,
  telegram,
}) => {
  const { host, chat } = await groupClub(server, telegram);
  const olya = telegram.person("Оля");
  const post = await chat.after(
    () => chat.say(olya, "/blitz"),
    (it) => it.poll,
  );
  chat.vote(olya, post, ...post.poll.correct_option_ids);
  expect((await chat.ask(olya, "/blitz stop")).text).toMatch(/только ведущие/);
  await chat.after(() => chat.say(host.person, "/blitz stop"), /Оля — 1 из 1/);
  chat.forbidden = ["polls"];
  await chat.after(() => chat.say(host.person, "/blitz"), /разрешены ли опросы/);
  expect(pollsOf(chat)).toHaveLength(1);
});
