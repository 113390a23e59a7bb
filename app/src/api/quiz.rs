//! The calls on a host's quizzes, and on a game of one.

use stihia_shared::Done;
use stihia_shared::account::{self, UserId};
use stihia_shared::club::dates::When;
use stihia_shared::paging::Page;
use stihia_shared::quiz::content::{Point, QuestionDraft, QuizDraft};
use stihia_shared::quiz::rules::RulesChoice;
use stihia_shared::quiz::teams::{self, TeamId, TeamTable};
use stihia_shared::quiz::{Element, Points, Skill, wire};

use super::endpoints;

endpoints! {
    "quiz/create" [KEYED, HEAVY, LARGE_BODY] => create_quiz(quiz: QuizDraft, draft: Option<bool>) -> wire::SavedQuiz;
    "quiz/save" [HEAVY, LARGE_BODY] => save_quiz(quiz: QuizDraft, id: Option<String>, revision: Option<i64>, draft: Option<bool>) -> wire::SavedQuiz;
    "quiz/get" [HEAVY] => get_quiz(id: String) -> wire::StoredQuiz;
    "quiz/list" [HEAVY] => list_quizzes(search: Option<String>) -> wire::Library;
    "quiz/duplicate" [KEYED, HEAVY] => duplicate_quiz(id: String) -> wire::SavedQuiz;
    "quiz/delete" [HEAVY] => delete_quiz(id: String) -> Done;
    "quiz/restore" [HEAVY] => restore_quiz(id: String) -> wire::Restored;
    "quiz/share" [HEAVY] => share_quiz(id: String) -> account::Link;
    "quiz/unshare" => unshare_quiz(id: String) -> Done;
    "quiz/peek" [HEAVY] => peek_quiz(key: String) -> wire::SharedQuiz;
    "quiz/copy" [KEYED, HEAVY] => copy_quiz(key: String) -> wire::SavedQuiz;
    "quiz/judge" [HEAVY] => judge_answer(question: QuestionDraft, text: String) -> wire::Verdict;
    "quiz/export" [HEAVY] => export_quiz(id: String, format: wire::QuizFormat) -> wire::Download;
    "quiz/bank" [HEAVY] => search_bank(search: Option<String>, except: Option<String>, offset: Option<usize>) -> Page<wire::BankQuestion>;
    "quiz/heard" [HEAVY] => heard_questions(id: String) -> wire::HeardQuestions;
    "media/info" => media_info(id: String) -> wire::Media;
    "media/progress" => media_progress() -> wire::MediaProgress;

    "game/create" [KEYED, HEAVY] => create_game(quiz_id: String, rules: Option<RulesChoice>, club: Option<String>, starts_at: Option<When>, weekly: Option<bool>) -> wire::CreatedGame;
    "game/again" [HEAVY] => play_again(game: String, quiz_id: Option<String>) -> wire::CreatedGame;
    "game/demo" [KEYED, HEAVY] => start_demo(as_host: Option<bool>, quiz_id: Option<String>, rules: Option<RulesChoice>) -> wire::CreatedGame;
    "game/check-code" => check_code(code: String) -> Done;
    "game/join" => join(code: String, team: Option<TeamId>) -> wire::State;
    "game/mine" => my_games() -> wire::MyGames;
    "game/invite" => invite(game: String) -> wire::Invitation;

    "game/element" => choose_element(game: String, element: wire::ElementChoice) -> wire::State;
    "game/prizes" => set_prizes(game: String, places: Vec<i64>) -> wire::State;
    "game/start" => start(game: String, as_opened: Option<bool>) -> wire::State;
    "game/confirm" [QUICK] => confirm(game: String) -> wire::State;
    "game/observe" => observe(game: String) -> wire::State;
    "game/abort" => abort(game: String, phase: Option<wire::Phase>, index: Option<usize>) -> wire::State;
    "game/leave" => leave(game: String) -> Done;
    "game/kick" => kick(game: String, user: UserId) -> wire::State;
    "game/readmit" => readmit(game: String, user: UserId, seat: Option<bool>) -> wire::State;
    "game/answer" [QUICK] => answer(game: String, index: usize, options: Option<Vec<usize>>, text: Option<String>, point: Option<Point>) -> wire::AnswerReply;
    "game/wager" => wager(game: String, index: usize, points: Points) -> wire::State;
    "game/skill" [QUICK] => play_skill(game: String, index: usize, skill: Skill) -> wire::SkillReply;
    "game/open" => open(game: String, index: usize, status: Option<wire::QuestionStatus>) -> wire::State;
    "game/replay" => replay(game: String, index: usize) -> wire::State;
    "game/hide" => hide_word(game: String, index: usize, text: String, hidden: Option<bool>) -> wire::State;
    "game/close" => close(game: String, index: usize) -> wire::State;
    "game/next" => next(game: String, index: usize) -> wire::State;
    "game/set" => set(game: String, setting: wire::Setting, on: bool) -> wire::State;
    "game/rules" => set_rules(game: String, rules: RulesChoice) -> wire::State;
    "game/event" => set_event(game: String, event: Option<String>) -> wire::State;
    "game/begin" => begin(game: String) -> wire::State;
    "game/pause" => pause(game: String, phase: Option<wire::Phase>, index: Option<usize>) -> wire::State;
    "game/resume" => resume(game: String, phase: Option<wire::Phase>, index: Option<usize>) -> wire::State;
    "game/extend" => extend_time(game: String, index: usize, time_s: i64) -> wire::State;
    "game/rename" => rename_member(game: String, user: UserId, name: String) -> wire::State;
    "game/admit" => admit(game: String, user: UserId) -> wire::State;
    "game/admit-all" => admit_all(game: String) -> wire::State;
    "game/enter" => enter_late(game: String, element: Option<Element>) -> wire::State;
    "game/podium" => show_place(game: String, place: usize) -> wire::State;

    "game/void" => void(game: String, index: usize, on: Option<bool>) -> wire::State;
    "game/rekey" [HEAVY] => rekey(game: String, index: usize, correct: Option<Vec<usize>>, answers: Option<Vec<String>>) -> wire::State;
    "game/accept" => accept(game: String, index: usize, text: String, accepted: Option<bool>) -> wire::State;
    "game/adjust" [KEYED] => adjust(game: String, user: UserId, points: Points, reason: String) -> wire::State;
    "game/appeal" => appeal(game: String, index: usize) -> Done;
    "game/corrections" [VIEW] => corrections(game: String) -> wire::Corrections;
    "game/closed" [VIEW] => closed_questions(game: String) -> wire::ClosedQuestions;
    "game/review" [VIEW] => review(game: String, index: usize) -> wire::QuestionReport;

    "game/cohost" => cohost_link(game: String) -> wire::CohostLink;
    "game/cohost-join" => join_as_cohost(key: String) -> wire::State;
    "game/cohost-revoke" => revoke_cohosts(game: String) -> wire::State;

    "game/team-add" => add_team(game: String, name: String) -> wire::AddedTeam;
    "game/team-rename" => rename_team(game: String, team: TeamId, name: String) -> wire::State;
    "game/team-remove" => remove_team(game: String, team: TeamId) -> wire::State;
    "game/team-join" => join_team(game: String, team: TeamId) -> wire::State;
    "game/team-move" => move_to_team(game: String, user: UserId, team: TeamId) -> wire::State;
    "game/team-deal" => deal_teams(game: String, everyone: Option<bool>) -> wire::State;
    "game/team-list" [VIEW] => team_list(game: String) -> wire::TeamList;
    "game/team-links" => team_links(game: String) -> wire::TeamLinks;

    "game/state" [VIEW] => state(game: String) -> wire::State;
    "game/my-rank" [VIEW] => my_rank(game: String) -> wire::MyRank;
    "game/my-score" [VIEW] => my_score(game: String) -> wire::MyScore;
    "game/teams" [VIEW] => teams(game: String) -> TeamTable;
    "game/team-sources" => team_sources() -> teams::TeamSources;
    "game/roster" [VIEW] => roster(game: String, group: Option<wire::RosterGroup>, offset: Option<usize>, limit: Option<usize>, search: Option<String>) -> Page<wire::RosterEntry>;
    "game/table" [VIEW] => table(game: String, offset: Option<usize>, limit: Option<usize>, round: Option<usize>) -> wire::Table;
    "game/standings" [VIEW] => standings(game: String) -> wire::Standings;
    "game/elements" [VIEW] => element_scores(game: String) -> wire::ElementScores;
    "game/titles" [VIEW] => titles(game: String) -> wire::Titles;
    "game/emblem" => emblem(game: String) -> wire::Emblem;
    "game/clips" [VIEW] => coming_clips(game: String) -> wire::ComingClips;
    "game/live" [VIEW] => live(game: String, offset: Option<usize>, limit: Option<usize>) -> wire::Live;
    "game/activations" [VIEW] => activations(game: String, offset: Option<usize>, limit: Option<usize>) -> Page<wire::Activation>;
    "game/results" [VIEW] => results(game: String, offset: Option<usize>, limit: Option<usize>) -> wire::Results;
    "game/report" [HEAVY] => report(game: String) -> wire::Report;
    "game/player-score" [HEAVY] => player_score(game: String, user: UserId) -> wire::MyScore;
    "game/export" => export_report(game: String, format: wire::ReportFormat) -> wire::Download;
    "game/record" => export_record(game: String) -> wire::Download;
}
