//! The check of a record, in words.

use std::collections::BTreeSet;

use crate::account::UserId;
use crate::quiz::record::{Difference, Record};
use crate::text::Lang;
use crate::text::numbers::{PLAYERS, QUESTIONS, number, ordinal};

/// One change early in a large game can move every score after it.
const TOLD_DIFFERENCES: usize = 12;

texts! {
    title { ru: "Проверка игры", en: "Check a game" }
    intro {
        ru: "Ваш браузер заново сыграет игру по её записи и сравнит все очки и призы. Файл никуда не отправляется.",
        en: "Your browser plays the game again from its record, and compares every total and prize. The file is sent nowhere.",
    }
    choose { ru: "Выбрать запись", en: "Choose a record" }
    choose_hint {
        ru: "Это файл .json: участник скачивает его после игры, нажав «Проверить игру».",
        en: "It is a .json file: anyone in a game can download it afterwards, under Check this game.",
    }
    another { ru: "Проверить другой файл", en: "Check another file" }
    back { ru: "К итогам игры", en: "Back to the results" }
    download { ru: "Скачать запись", en: "Download the record" }
    file_suffix { ru: "запись", en: "record" }
    not_a_record(cause) { ru: "Это не запись игры, или файл повреждён: {cause}.", en: "This is not a game's record, or it is damaged: {cause}." }
    not_a_record_file { ru: "Это не запись игры, или файл повреждён.", en: "This is not a game's record, or it is damaged." }
    newer_record { ru: "Эту запись сделала более новая версия Стихии.", en: "A newer version of Stihia made this record." }
    impossible { ru: "Такой игры быть не могло: запись противоречит сама себе.", en: "No game can have gone like this: the record contradicts itself." }
    impossible_question(number) {
        ru: "Такой игры быть не могло: вопрос {number} в записи противоречит сам себе.",
        en: "No game can have gone like this: question {number} of the record contradicts itself.",
    }
    table_differs(place, recorded, shown) {
        ru: "Место {place}: в записи — {recorded}, а в таблице игры — {shown}.",
        en: "Place {place}: the record has {recorded}, and the game's table has {shown}.",
    }
    table_compared { ru: "Имена и места совпадают с таблицей, которую показывает игра.", en: "The names and places match the table that the game shows." }
    table_not_compared {
        ru: "Имена и состав таблицы взяты из записи на веру: сравнить их здесь не с чем.",
        en: "The names and who is in the table are the record's word: there is nothing here to compare them with.",
    }
    unreadable { ru: "Не удалось открыть файл.", en: "The file could not be opened." }
    too_large(mib) {
        ru: "Страница проверяет записи до {mib} МиБ. Для большей нужна команда stihia verify.",
        en: "This page checks records of up to {mib} MiB. For a larger one, run stihia verify.",
    }
    agrees { ru: "Всё сходится", en: "Everything adds up" }
    agrees_hint {
        ru: "Все очки, места и призы следуют из записанных ответов, правил и жребия.",
        en: "Every total, place and prize follows from the recorded answers, the rules and the seed.",
    }
    disagrees(count) { ru: "Найдены расхождения: {count}", en: "Differences found: {count}" }
    disagrees_hint {
        ru: "Запись не сходится с пересчётом. Первое расхождение обычно и есть причина остальных.",
        en: "The record and the replay disagree. The first difference is usually the cause of the rest.",
    }
    more(count) { ru: "И ещё {count}.", en: "And {count} more." }
    aborted { ru: "игра прервана", en: "stopped early" }
    hash_seen {
        ru: "Такой же отпечаток это устройство видело до конца игры.",
        en: "This device saw the same fingerprint before the game ended.",
    }
    hash_unseen {
        ru: "Сравните отпечаток с тем, что был в лобби: без этого неизвестно, когда выбрали жребий.",
        en: "Compare the fingerprint with the one from the lobby: only that shows when the seed was chosen.",
    }
    given_rolls(players) {
        ru: "Игра начата, когда случайности зависели от номеров Telegram. Номеров в записи нет, поэтому броски этих игроков ({players}) взяты из неё без проверки.",
        en: "This game began when chance depended on Telegram ids. The record holds none, so the rolls of those players ({players}) are taken from it unchecked.",
    }
    other_numbers {
        ru: "Числа в правилах этой записи не такие, как в стандартных правилах с тем же названием.",
        en: "The numbers in this record's rules are not the standard ones of that name.",
    }
    latecomers(count) {
        ru: "Вошли в игру после того, как выбрали аватара: {count}.",
        en: "Came into the game after the avatar was drawn: {count}.",
    }
    outside_table(id) { ru: "ID {id} (нет в таблице)", en: "ID {id} (not in the table)" }
    departed(count) {
        ru: "Вышли или удалены до конца игры: {count}. Их ответы учтены, но в таблице их нет.",
        en: "Left or were removed before the end: {count}. Their answers count, but they are not in the table.",
    }
}

// What the page shows of a record.
texts! {
    draws { ru: "Призы и жребий", en: "The prizes and the seed" }
    avatar { ru: "Аватар", en: "The avatar" }
    prize_places { ru: "Призовые места", en: "The prize places" }
    random_prize { ru: "Случайный приз", en: "The random prize" }
    nobody { ru: "никто", en: "nobody" }
    own_answers { ru: "Ваши ответы в записи", en: "Your answers, as recorded" }
    own_answers_hint { ru: "Проверить их можете только вы.", en: "Only you can vouch for them." }
    question { ru: "Вопрос", en: "Question" }
    time { ru: "Время", en: "Time" }
    points { ru: "Очки", en: "Points" }
    proves { ru: "Что доказывает пройденная проверка", en: "What a passed check proves" }
    proves_sums {
        ru: "Очки, места и призы посчитаны по правилам из тех ответов, что есть в записи.",
        en: "The totals, places and prizes were worked out by the rules from the answers in the record.",
    }
    proves_seed {
        ru: "Если отпечаток тот же, что в лобби, то жребий выбран до игры и его не перебрасывали.",
        en: "If the fingerprint is the lobby's, the seed was chosen before the game and nothing was rolled again.",
    }
    proves_not { ru: "Чего она не доказывает", en: "What it does not prove" }
    not_answers {
        ru: "Что список игроков, призовые места, ответы и время записаны верно. Это слово сервера, а файл не подписан.",
        en: "That the players, the prize places, the answers and the times were written down truly. They are the server's word, and the file is not signed.",
    }
    not_secrecy {
        ru: "Что никто не знал ответов или жребия заранее. Ведущий знает ответы, а владелец сервера может прочесть и жребий.",
        en: "That nobody knew the answers or the seed beforehand. The host knows the answers, and the server's owner can read the seed too.",
    }
    not_host {
        ru: "Что ведущий был справедлив, когда закрывал вопросы, засчитывал ответы и удалял игроков.",
        en: "That the host was fair in closing questions, accepting answers and removing players.",
    }
    not_page {
        ru: "Что честна сама эта страница: её прислал сервер. Независимо от него запись проверит команда stihia verify.",
        en: "That this page is honest, since the server sent it. The command stihia verify checks a record without the server.",
    }
}

// The differences.
texts! {
    versus(subject, recorded, replayed) {
        ru: "{subject}: в записи {recorded}, по пересчёту {replayed}.",
        en: "{subject}: the record has {recorded}, the replay gives {replayed}.",
    }
    seed_differs(recorded, replayed) {
        ru: "Жребий не тот, что был обещан: его отпечаток — {replayed}, а в записи — {recorded}.",
        en: "The seed is not the one that was promised: its fingerprint is {replayed}, and the record has {recorded}.",
    }
    shown_differs(recorded, shown) {
        ru: "Во время игры показывали отпечаток жребия {shown}, а в записи — {recorded}.",
        en: "The seed's fingerprint during the game was {shown}, and the record has {recorded}.",
    }
    out_of_order(question, first, second) {
        ru: "Вопрос {question}: ответ игрока {first} записан раньше ответа игрока {second}, хотя время у него больше.",
        en: "Question {question}: the answer of {first} is listed before that of {second}, yet its time is later.",
    }
    skill_refused(question, player, skill) {
        ru: "Вопрос {question}: игроку {player} была недоступна способность «{skill}».",
        en: "Question {question}: {player} could not have played {skill}.",
    }
    stake_refused(question, player, stake) {
        ru: "Вопрос {question}: игроку {player} была недоступна ставка {stake}.",
        en: "Question {question}: {player} could not have staked {stake}.",
    }
    target_of(question, player) { ru: "Вопрос {question}, цель игрока {player}", en: "Question {question}, the target of {player}" }
    points_of(question, player) { ru: "Вопрос {question}, очки игрока {player}", en: "Question {question}, the points of {player}" }
    lucky_of(question) { ru: "Вопрос {question}, случайный бонус", en: "Question {question}, the winner of Lucky" }
    correction_refused(number) { ru: "Исправление {number}: игра не могла его принять.", en: "Correction {number}: the game could not have made it." }
    team_differs(place) {
        ru: "Место {place} среди команд: пересчёт даёт другую команду или другие очки.",
        en: "Place {place} among the teams: the replay gives another team, or another total.",
    }
    corrected(count) { ru: "Исправлений ведущего: {count}. Пересчёт их учитывает.", en: "Corrections by the host: {count}. The replay takes them in." }
    total_of(player) { ru: "Итог игрока {player}", en: "The total of {player}" }
    correct_of(player) { ru: "Верные ответы игрока {player}", en: "The correct answers of {player}" }
    rank_of(player) { ru: "Место игрока {player}", en: "The place of {player}" }
    winners { ru: "Призёры", en: "The prize winners" }
}

impl Record {
    /// The size of the game and its rules, on one line.
    pub fn outline(&self, lang: Lang) -> String {
        let parts = [
            PLAYERS.count(lang, self.table.len()),
            QUESTIONS.count(lang, self.questions.len()),
            self.rules.name.title(lang).to_lowercase(),
        ];
        Vec::from_iter(parts.into_iter().chain(self.aborted.then(|| aborted(lang).into())))
            .join(" · ")
    }

    /// The prize places are the server's word, so the reader has to see them.
    pub fn prizes(&self, lang: Lang) -> String {
        // A team whose players have all gone keeps its place, but nobody takes its prize.
        let winning_teams = self.winning_teams();
        let prize = |&place: &usize| {
            if self.team_prizes {
                let team = place
                    .checked_sub(1)
                    .and_then(|it| self.team_table.get(it))
                    .filter(|it| winning_teams.contains(&it.team));
                return format!(
                    "{} — {}",
                    ordinal(lang, place),
                    team.map_or(nobody(lang), |it| &it.name)
                );
            }
            let winner =
                self.table.iter().find(|it| it.rank == place && self.winners.contains(&it.id));
            format!("{} — {}", ordinal(lang, place), self.name_of(lang, winner.map(|it| it.id)))
        };
        match &self.prize_places[..] {
            [] => nobody(lang).into(),
            places => Vec::from_iter(places.iter().map(prize)).join(", "),
        }
    }

    /// What a reader should know even when everything adds up.
    pub fn remarks(&self, lang: Lang) -> Vec<String> {
        let rules = (!self.rules.is_standard()).then(|| other_numbers(lang).into());
        let gone = (!self.departed.is_empty()).then(|| departed(lang, self.departed.len()));
        let starters = BTreeSet::from_iter(&self.starters);
        let played = self.questions.iter().flat_map(|it| &it.answers).map(|line| &line.player);
        let late = BTreeSet::from_iter(played.filter(|id| !starters.contains(id))).len();
        let given = self.given_rolls.len();
        let given = (given > 0).then(|| given_rolls(lang, given));
        rules
            .into_iter()
            .chain(given)
            .chain((late > 0).then(|| latecomers(lang, late)))
            .chain(gone)
            .chain((!self.corrections.is_empty()).then(|| corrected(lang, self.corrections.len())))
            .collect()
    }

    /// The first differences, and then how many are left.
    pub fn tell(&self, lang: Lang, differences: &[Difference]) -> Vec<String> {
        let (told, rest) = differences.split_at(differences.len().min(TOLD_DIFFERENCES));
        let rest = (!rest.is_empty()).then(|| more(lang, number(lang, rest.len() as i64)));
        told.iter().map(|difference| self.describe(lang, difference)).chain(rest).collect()
    }

    /// Someone who is not in the table goes by their id.
    pub fn name_of(&self, lang: Lang, player: Option<UserId>) -> String {
        let name =
            |id| self.finisher(id).map_or_else(|| outside_table(lang, id), |it| it.name.clone());
        player.map_or_else(|| nobody(lang).into(), name)
    }

    fn describe(&self, lang: Lang, difference: &Difference) -> String {
        let name = |id: &UserId| self.name_of(lang, Some(*id));
        let people = |subject: &str, recorded: &Option<UserId>, replayed: &Option<UserId>| {
            versus(lang, subject, self.name_of(lang, *recorded), self.name_of(lang, *replayed))
        };
        let points = |subject, recorded: &i64, replayed: &i64| {
            versus(lang, subject, number(lang, *recorded), number(lang, *replayed))
        };
        let list = |ids: &[UserId]| match ids {
            [] => nobody(lang).into(),
            _ => Vec::from_iter(ids.iter().map(name)).join(", "),
        };
        match difference {
            Difference::Table { place, recorded, shown } => {
                let [recorded, shown] =
                    [recorded, shown].map(|it| it.as_deref().unwrap_or(nobody(lang)));
                table_differs(lang, place, recorded, shown)
            }
            Difference::Seed { recorded, replayed } => seed_differs(lang, recorded, replayed),
            Difference::ShownHash { recorded, shown } => shown_differs(lang, recorded, shown),
            Difference::Avatar { recorded, replayed } => people(avatar(lang), recorded, replayed),
            Difference::Correction { number } => correction_refused(lang, number + 1),
            Difference::Team { place } => team_differs(lang, place),
            Difference::Order { question, first, second } => {
                out_of_order(lang, question + 1, name(first), name(second))
            }
            Difference::Skill { question, player, skill } => {
                skill_refused(lang, question + 1, name(player), skill.name(lang))
            }
            Difference::Stake { question, player, stake } => {
                stake_refused(lang, question + 1, name(player), number(lang, *stake))
            }
            Difference::Target { question, player, recorded, replayed } => {
                people(&target_of(lang, question + 1, name(player)), recorded, replayed)
            }
            Difference::Points { question, player, recorded, replayed } => {
                points(points_of(lang, question + 1, name(player)), recorded, replayed)
            }
            Difference::Lucky { question, recorded, replayed } => {
                people(&lucky_of(lang, question + 1), recorded, replayed)
            }
            Difference::Total { player, recorded, replayed } => {
                points(total_of(lang, name(player)), recorded, replayed)
            }
            Difference::Correct { player, recorded, replayed } => {
                versus(lang, correct_of(lang, name(player)), recorded, replayed)
            }
            Difference::Rank { player, recorded, replayed } => {
                versus(lang, rank_of(lang, name(player)), recorded, replayed)
            }
            Difference::Winners { recorded, replayed } => {
                versus(lang, winners(lang), list(recorded), list(replayed))
            }
            Difference::RandomPrize { recorded, replayed } => {
                people(random_prize(lang), recorded, replayed)
            }
        }
    }
}
