//! What the bot asks for: a job's work, a vote, and the commands of a group.

use stihia_shared::Millis;
use stihia_shared::account::{User, UserId};
use stihia_shared::chat::Venue;
use stihia_shared::club::ClubError;
use stihia_shared::daily::wire::WeekRow;
use stihia_shared::daily::{BLITZ_QUESTIONS, Command, DailyError, Placing, text as t};
use stihia_shared::quiz::bundled::Bundled;
use stihia_shared::quiz::text::telegram::place_mark;
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::bold;
use stihia_shared::text::numbers::{QUESTIONS, seconds};

use super::outlet::{Job, Receipt, Task};
use super::pool::draw;
use crate::Backend;
use crate::club::Club;
use crate::storage::Statement;
use crate::telegram::{Post, Press, Priority, Wording};

/// Those with the same score and the same streak share a place.
pub fn week_lines(lang: Lang, rows: &[WeekRow], asked: Option<usize>) -> String {
    let line = |row: &WeekRow| {
        let rank = rows.partition_point(|it| (it.right, it.streak) > (row.right, row.streak)) + 1;
        let right = asked.map_or(row.right.to_string(), |asked| {
            t::out_of(lang, row.right, asked.max(row.right))
        });
        let streak = if row.streak > 1 {
            format!(" · 🔥 {}", t::streak_of(lang, row.streak))
        } else {
            String::new()
        };
        format!("{} {} — {right}{streak}", place_mark(rank), bold(&row.name))
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}

fn with_rest(lang: Lang, head: &str, table: String, unlisted: usize) -> String {
    let rest =
        if unlisted > 0 { format!("\n{}", t::more_players(lang, unlisted)) } else { String::new() };
    format!("{head}\n\n{table}{rest}")
}

impl Backend {
    /// Writes `done` together with the job's effects.
    pub async fn run_daily_job(
        &self,
        Job::Daily { club, task }: Job,
        done: Statement,
    ) -> Result<(), Refusal> {
        let (club, now) = (self.club(&club).await?, self.config.clock.now());
        let venue = club.venue.ok_or(DailyError::NoChat)?;
        let posts = match task {
            Task::Ask { turn } => {
                let (mut questions, left) = draw(self.pool(&club.id).await?, 1);
                return self
                    .change_daily(
                        &club,
                        Command::Ask { turn, question: questions.pop(), left },
                        vec![done],
                    )
                    .await;
            }
            Task::NoteSent { tag, is_delivered } => {
                return self
                    .change_daily(&club, Command::Sent { tag, is_delivered }, vec![done])
                    .await;
            }
            Task::PostWeek { top, unlisted, asked } => {
                let rows = self.week_rows(&top).await?;
                let post = Post::new(|lang| {
                    with_rest(
                        lang,
                        t::week_head(lang),
                        week_lines(lang, &rows, Some(asked)),
                        unlisted,
                    )
                });
                post.to(venue, Priority::News).write(now)
            }
            Task::PostBlitz { top, unlisted, asked, venue } => {
                self.blitz_result(&top, unlisted, asked).await?.to(venue, Priority::News).write(now)
            }
            Task::Warn { left } => warning(&club, venue, left, now),
        };
        Ok(self.database.commit([posts, vec![done]].concat()).await?)
    }

    pub(super) async fn week_rows(&self, top: &[Placing]) -> Result<Vec<WeekRow>, Refusal> {
        let names = self.names(top.iter().map(|it| it.user).collect()).await?;
        let row = |it: &Placing| WeekRow {
            id: it.user,
            name: names.of(it.user),
            right: it.right,
            streak: it.figure as u32,
        };
        Ok(top.iter().map(row).collect())
    }

    async fn blitz_result(
        &self,
        top: &[Placing],
        unlisted: usize,
        asked: usize,
    ) -> Result<Post, Refusal> {
        let names = self.names(top.iter().map(|it| it.user).collect()).await?;
        Ok(Post::new(|lang| {
            let line = |(rank, it): (usize, &Placing)| {
                let score = t::out_of(lang, it.right, asked.max(it.right));
                format!(
                    "{} {} — {score} · {}",
                    place_mark(rank),
                    bold(&names.of(it.user)),
                    seconds(lang, it.figure)
                )
            };
            let table = Vec::from_iter((1..).zip(top).map(line)).join("\n");
            match top.first() {
                Some(winner) => with_rest(
                    lang,
                    &t::blitz_winner(lang, bold(&names.of(winner.user))),
                    table,
                    unlisted,
                ),
                None if asked == 0 => t::blitz_unsent(lang).into(),
                None => t::blitz_nobody(lang).into(),
            }
        }))
    }

    /// Voting makes a member. Someone whom the club has removed can still vote, and it counts for nothing.
    pub async fn take_vote(
        &self,
        Receipt::DailyPoll { club, tag, .. }: Receipt,
        person: &User,
        (options, after_ms): (Vec<usize>, Millis),
        mut extra: Vec<Statement>,
    ) -> Result<(), Refusal> {
        let club = self.club(&club).await?;
        let user = match self.meet_in_club(&club, person).await {
            Err(refusal) if refusal.as_game_error() == Some(&ClubError::Removed) => {
                return Ok(self.database.commit(extra).await?);
            }
            met => met?,
        };
        let note = "INSERT INTO daily_voters (user_id, club_id) SELECT id, $2 FROM users WHERE id = $1 ON CONFLICT DO NOTHING";
        extra.push(Statement::new(note).number(user.0).text(&club.id));
        self.change_daily(&club, Command::Vote { tag, user, options, after_ms }, extra).await
    }

    /// A club with no pool plays the short bundled quizzes.
    pub async fn start_blitz(
        &self,
        club: &Club,
        (venue, lang): (Venue, Lang),
        by_host: bool,
        extra: Vec<Statement>,
    ) -> Result<(), Refusal> {
        self.in_daily(club, move |it| Ok(it.game().check_blitz(by_host, it.now())?), Vec::new())
            .await?;
        let mut pool = self.pool(&club.id).await?;
        let has_pool = !pool.is_empty();
        if !has_pool {
            let short = Bundled::ALL.into_iter().filter(|&it| it != Bundled::Night);
            pool = self
                .sort_quizzes(
                    &club.id,
                    short.map(|it| (it.quiz_id(lang), UserId::SCREEN)).collect(),
                )
                .await?;
        }
        let (questions, left) = draw(pool, BLITZ_QUESTIONS);
        self.change_daily(
            club,
            Command::StartBlitz { questions, venue, by_host, left: has_pool.then_some(left) },
            extra,
        )
        .await
    }

    pub async fn stop_blitz(&self, club: &Club, extra: Vec<Statement>) -> Result<(), Refusal> {
        self.change_daily(club, Command::StopBlitz, extra).await
    }

    pub async fn set_daily_hour(&self, club: &Club, minutes: Option<i16>) -> Result<(), Refusal> {
        self.change_daily(club, Command::Hour { minutes }, Vec::new()).await
    }

    pub async fn questions_left(&self, club: &Club) -> Result<usize, Refusal> {
        Ok(draw(self.pool(&club.id).await?, 0).1)
    }
}

/// An admin who has never started the bot cannot be written to, so the last warning is the group's too.
fn warning(club: &Club, venue: Venue, left: usize, now: Millis) -> Vec<Statement> {
    let post = Post::new(|lang| {
        let html = match left {
            0 => t::run_out(lang, bold(&club.name)),
            _ => t::running_out(lang, bold(&club.name), QUESTIONS.count(lang, left)),
        };
        Wording::from(html)
            .button(t::open_pool(lang), Press::OpenApp { start: format!("daily-{}", club.id) })
    });
    let in_group =
        if left == 0 { post.clone().to(venue, Priority::Reply).write(now) } else { Vec::new() };
    [vec![post.write_to_hosts(&club.id, now)], in_group].concat()
}
