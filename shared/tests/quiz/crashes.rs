//! Thousands of random games on two nodes that crash before and after their commits, with callers
//! who repeat whatever they got no answer to.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::game::{Entry, Game, Timeline};
use stihia_shared::quiz::game::{Action, Command, Output, QuizGame, Setup};
use stihia_shared::quiz::wire::News;

use crate::random_play::*;
use crate::table::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Acknowledged,
    CrashBeforeCommit,
    CrashAfterCommit,
}

struct Node {
    timeline: Timeline<QuizGame>,
    pages: usize,
    outputs: Vec<Output>,
}

struct Cluster {
    setup: Setup,
    /// As JSON, which is all that survives a crash.
    journal: Vec<String>,
    nodes: [Option<Node>; 2],
    now: i64,
    /// Each answer and skill that was accepted in a batch that committed.
    answers: BTreeMap<usize, BTreeSet<UserId>>,
    skills: BTreeSet<(UserId, stihia_shared::quiz::Skill)>,
}

impl Cluster {
    fn caught_up(&mut self, node: usize) -> Node {
        let fresh = || Node {
            timeline: Timeline::new(QuizGame::new(self.setup.clone())),
            pages: 0,
            outputs: Vec::new(),
        };
        let mut node = self.nodes[node].take().unwrap_or_else(fresh);
        for page in &self.journal[node.pages..] {
            for entry in serde_json::from_str::<Vec<Entry<Command>>>(page).unwrap() {
                node.outputs.extend(node.timeline.replay(&entry).unwrap());
            }
        }
        Node { pages: self.journal.len(), ..node }
    }

    /// Returns the commands that got no answer.
    fn run(
        &mut self,
        on: usize,
        repeats: Vec<Command>,
        steps: Vec<Step>,
        fate: Fate,
    ) -> Vec<Command> {
        let mut node = self.caught_up(on);
        let (mut sent, mut accepted) = (Vec::new(), Vec::new());
        let mut send = |timeline: &mut Timeline<QuizGame>, command: Command| {
            accepted.extend(timeline.apply(command.clone()).map(|()| command.clone()));
            sent.push(command);
        };
        node.timeline.advance(self.now);
        repeats.into_iter().for_each(|command| send(&mut node.timeline, command));
        for step in steps {
            match step {
                Step::Wait(millis) => self.now += millis,
                Step::Act(by, mut action) => {
                    aim(&mut action, node.timeline.game());
                    send(&mut node.timeline, Command::new(by, action));
                }
            }
            node.timeline.advance(self.now);
        }
        if fate != Fate::CrashBeforeCommit {
            let progress = node.timeline.take_progress();
            self.journal.push(serde_json::to_string(&progress.entries).unwrap());
            node.outputs.extend(progress.outputs);
            accepted.into_iter().for_each(|command| self.count_once(command));
        }
        if fate != Fate::Acknowledged {
            return sent;
        }
        self.nodes[on] = Some(Node { pages: self.journal.len(), ..node });
        Vec::new()
    }

    fn count_once(&mut self, Command { by, action, .. }: Command) {
        match action {
            Action::Answer { index, .. }
            | Action::Write { index, .. }
            | Action::Pin { index, .. } => {
                assert!(
                    self.answers.entry(index).or_default().insert(by.id),
                    "an answer counted twice"
                );
            }
            Action::Skill { skill, .. } => {
                assert!(self.skills.insert((by.id, skill)), "a skill played twice")
            }
            _ => {}
        }
    }
}

fn any_batch() -> impl Strategy<Value = (usize, Vec<Step>, Fate)> {
    let fate = prop_oneof![6 => Just(Fate::Acknowledged), 1 => Just(Fate::CrashBeforeCommit), 1 => Just(Fate::CrashAfterCommit)];
    (0..2_usize, prop::collection::vec(any_step(), 1..6), fate)
}

proptest! {
    #![proptest_config(crate::seeded(2_000))]

    #[test]
    fn nothing_that_was_accepted_is_lost_or_counted_twice(
        setup in any_game(), batches in prop::collection::vec(any_batch(), 0..30),
    ) {
        let table = lobby(&setup).begin();
        let journal = vec![serde_json::to_string(&table.journal).unwrap()];
        let (answers, skills) = Default::default();
        let mut cluster = Cluster { setup, journal, nodes: [None, None], now: table.now(), answers, skills };
        let mut unanswered = Vec::new();
        for (node, steps, fate) in batches.into_iter().chain([(0, Vec::new(), Fate::Acknowledged)]) {
            unanswered = cluster.run(node, unanswered, steps, fate);
        }

        // The node that ran the last batch, the other, and one that starts now.
        let [first, second, third] = [0, 1, 0].map(|node| cluster.caught_up(node));
        for other in [second, third] {
            prop_assert_eq!(other.timeline.game(), first.timeline.game());
            prop_assert_eq!(&other.outputs, &first.outputs);
        }
        let broadcasts = first.outputs.iter().filter_map(|output| if let Output::Broadcast(it) = output { Some(it) } else { None });
        for (seq, broadcast) in (1..).zip(broadcasts) {
            prop_assert_eq!(broadcast.seq, seq);
            if let News::QuestionEnd(news) = &broadcast.news {
                let accepted = cluster.answers.get(&news.question.index).map_or(0, BTreeSet::len);
                prop_assert_eq!(news.question.answered_count, accepted);
            }
        }
        for row in first.timeline.game().table(UserId(HOST), EVERYONE).unwrap().items {
            let score = first.timeline.game().my_score(row.person.id).unwrap();
            prop_assert_eq!(score.questions.iter().map(|it| it.breakdown.points).sum::<i64>() + score.adjustment, row.total_points);
            for question in score.questions {
                let answered = cluster.answers.get(&question.index).is_some_and(|it| it.contains(&row.person.id));
                prop_assert_eq!(question.at_ms.is_some(), answered);
            }
        }
    }
}
