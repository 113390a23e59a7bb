// What Telegram accepts as a poll, and how it takes a vote.
import { readContent } from "./content.js";
import { demand } from "./errors.js";

const LONGEST_S = 2_628_000;

/** It counts as the limits in the documents could at their strictest, an emoji as two. */
const within = (text, least, most) => text.trim().length >= least && text.length <= most;

export function readPoll(api, parameters, chat) {
  const { question = "", options = [], explanation = "", description, open_period } = parameters;
  const { type = "regular", is_anonymous = true, allows_multiple_answers = false } = parameters;
  const correct = parameters.correct_option_ids ?? [];
  demand(within(question, 1, 300), "poll question length must be between 1 and 300");
  demand(options.length >= 1 && options.length <= 12, "poll must have between 1 and 12 options");
  demand(
    options.every((it) => within(it.text ?? "", 1, 100)),
    "poll options length must be between 1 and 100",
  );
  demand(["regular", "quiz"].includes(type), "unsupported poll type specified");
  demand(!("correct_option_id" in parameters), "correct_option_id is deprecated");
  demand(type !== "quiz" || correct.length > 0, "wrong correct option ID specified");
  demand(
    correct.every((id, place) => id < options.length && id > (correct[place - 1] ?? -1)),
    "correct option IDs must rise, and name options",
  );
  demand(correct.length <= 1 || allows_multiple_answers, "nobody could give the whole answer");
  demand(explanation.length <= 200, "MESSAGE_TOO_LONG");
  demand(explanation.split("\n").length <= 3, "the explanation has more than 2 line feeds");
  demand(
    !parameters.question_parse_mode && !parameters.explanation_parse_mode,
    "a user's text would be read as markup",
  );
  demand(!(open_period && parameters.close_date), "open_period and close_date exclude each other");
  demand(
    open_period === undefined || (open_period >= 5 && open_period <= LONGEST_S),
    "open_period must be between 5 and 2628000",
  );
  const parse_mode = parameters.description_parse_mode;
  const note = description && readContent({ text: description, parse_mode }, chat).text;
  demand((note ?? "").length <= 1024, "the poll's description is too long");
  const poll = {
    id: String(api.nextPoll++),
    question,
    options: options.map(({ text }, place) => ({
      persistent_id: `${place}`,
      text,
      voter_count: 0,
    })),
    total_voter_count: 0,
    is_closed: false,
    is_anonymous,
    type,
    allows_multiple_answers,
    allows_revoting: type !== "quiz",
    members_only: false,
    correct_option_ids: correct,
    explanation: explanation || undefined,
    description: note,
    open_period,
    close_date: open_period && api.seconds() + open_period,
  };
  return { text: question, mentions: [], rows: [], buttons: [], poll, voters: new Set() };
}

/** Says whether Telegram took it. The bot hears of it only if it has asked for such updates. */
export function castVote(api, { poll, voters }, voter, option_ids) {
  if (api.seconds() >= poll.close_date || voters.has(voter.id)) return false;
  voters.add(voter.id);
  if (poll.is_anonymous || !api.allowedUpdates?.includes("poll_answer")) return true;
  const from = voter.type ? { voter_chat: voter } : { user: voter };
  const option_persistent_ids = option_ids.map(String);
  api.push({ poll_answer: { poll_id: poll.id, option_ids, option_persistent_ids, ...from } });
  return true;
}
