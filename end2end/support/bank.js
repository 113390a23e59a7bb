// A host's library of 20,000 questions, for the benchmarks.

import { question } from "./client.js";

export const BANK_QUESTIONS = 20_000;
const QUIZZES = 100;
const WORDS = 5_000;

/** Some words are far commoner than others, as in a language. */
function words(count) {
  const word = (n) =>
    [...String(n + 1000)]
      .map((digit) => ["во", "да", "ре", "ки", "лу", "ст", "мо", "на", "пе", "ху"][digit])
      .join("");
  return Array.from({ length: count }, () => word(Math.floor(WORDS * Math.random() ** 3))).join(
    " ",
  );
}

/** Each question has about 250 letters and four options. Returns the quizzes. */
export async function fillBank(host) {
  const made = [];
  for (let quiz = 0; quiz < QUIZZES; quiz++) {
    const one = (_, n) =>
      question({
        text: `${words(28)} ${quiz}-${n}?`,
        options: [1, 2, 3, 4].map(() => words(2)),
        explanation: words(20),
      });
    const content = {
      title: `Квиз ${quiz}`,
      questions: Array.from({ length: BANK_QUESTIONS / QUIZZES }, one),
    };
    made.push({ content, ...(await host.call("quiz/save", { quiz: content })) });
  }
  return made;
}
