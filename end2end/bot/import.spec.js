import { expect, botTest as test } from "../support/fixtures.js";
import { telegramUser } from "../support/telegram.js";

test("a file or a text sent in private becomes a quiz, and the bot says what it made of it", async ({
  server,
  telegram,
}) => {
  const person = telegram.person("Марина");
  const chat = telegram.privateChat(person);
  const send = (file_name, content, fields) => {
    const document = { ...telegram.file(Buffer.from(content)), file_name, ...fields };
    return chat.after(() => chat.send(person, { document }));
  };

  const made = await send(
    "<Реки>.csv",
    "Где Обь?;В Сибири;В Африке;На Луне\nГде Нил?;В Африке;В Сибири;На Луне\nОдин",
  );
  expect(made.text).toMatch(/Квиз <Реки> готов: 2\sвопроса.*верным считается первый.*Строка 3/s);
  const forward_origin = { type: "hidden_user", date: 1, sender_user_name: "Кто-то" };
  const text = "Вопрос 1.\nСколько будет 100000 + 1?\nОтвет: 100001";
  expect((await chat.ask(person, text, { forward_origin })).text).toMatch(/1\sвопрос\./);
  const bold = { entities: [{ type: "bold", offset: 20, length: 6 }] };
  expect((await chat.ask(person, "🌊 Озеро?\nа) Обь\nб) Байкал", bold)).text).toContain(
    "выделенные варианты",
  );
  expect((await chat.ask(person, "Привет!\nКак дела")).text).toContain("сделаю квиз");
  expect((await send("a.pdf", "%PDF-1.7")).text).toContain("Сохраните его как DOCX");
  expect((await send("a.siq", "", { file_size: 30e6 })).text).toContain("на странице импорта");

  const { quizzes } = await (await telegramUser(server, person)).call("quiz/list");
  expect(quizzes.map((it) => [it.title, it.ready])).toEqual([
    ["Новый квиз", true],
    ["Новый квиз", true],
    ["<Реки>", true],
  ]);
  expect(JSON.stringify(made.buttons[0])).toContain(`edit-${quizzes[2].id}`);
});
