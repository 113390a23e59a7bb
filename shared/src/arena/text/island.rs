//! The way in, the map, a place's list and the factions' table.

use super::versus;
use crate::arena::Announcement;
use crate::text::Lang;
use crate::text::numbers::ordinal;

texts! {
    turned_off { ru: "На этом сайте она выключена.", en: "It is turned off on this site." }
    title { ru: "Арена", en: "Arena" }
    teaser { ru: "Дуэли и битвы фракций между квизами", en: "Duels and faction brawls between quizzes" }
    welcome { ru: "Остров, где бьют ответами", en: "An island where answers are blows" }
    welcome_hint {
        ru: "Нападайте на чужих, выручайте своих. Верный ответ — удар, быстрый бьёт сильнее.",
        en: "Attack rivals and rescue your own. A right answer hits, and a quick one hits harder.",
    }
    choose_faction { ru: "Выберите фракцию", en: "Choose a faction" }
    faction_hint(days) {
        ru: "Фракции равны по силе. Сменить её можно раз в {days}.",
        en: "The factions are equal in strength. You can change yours once in {days}.",
    }
    enter { ru: "Высадиться на остров", en: "Land on the island" }

    island { ru: "Остров", en: "Island" }
    character { ru: "Персонаж", en: "Character" }
    factions { ru: "Фракции", en: "Factions" }
    map { ru: "Карта острова", en: "Map of the island" }
    place_counts(people, fights) {
        ru: "Персонажей: {people}, боёв: {fights}",
        en: "Characters: {people}, fights: {fights}",
    }
    you_are_here { ru: "Вы здесь", en: "You are here" }
    go_here { ru: "Перейти сюда", en: "Go here" }
    sector_hint { ru: "Здесь можно напасть, и могут напасть на вас", en: "You can attack here, and be attacked" }
    closed_hint(hours, zone) { ru: "Сейчас напасть нельзя: бои идут {hours} ({zone})", en: "No attacks now: fights are on {hours} ({zone})" }
    safe_hint { ru: "Здесь безопасно", en: "It is safe here" }
    level(level) { ru: "ур.\u{A0}{level}", en: "lv\u{A0}{level}" }
    closed(left) { ru: "Остров закрыт. Откроется через {left}.", en: "The island is closed. It opens in {left}." }
    dead(left) { ru: "Вы погибли. Воскреснете в храме через {left}.", en: "You are dead. You revive in the temple in {left}." }
    jailed(left) { ru: "За пропущенный ход полагается тюрьма. До выхода {left}.", en: "A missed turn means prison. You are free in {left}." }
    back_to_fight { ru: "Вы в бою. Вернуться", en: "You are in a fight. Return" }

    who_is_here { ru: "Кто здесь", en: "Who is here" }
    nobody { ru: "Больше здесь никого нет.", en: "Nobody else is here." }
    show_more(count) { ru: "Показать остальных: {count}", en: "Show the other {count}" }
    list_options { ru: "Настройки списка", en: "List options" }
    pvp_first { ru: "Показывать PvP в начале списка", en: "Show PvP first" }
    pvp_first_hint { ru: "Сверху те, на кого можно напасть сейчас", en: "Those whom you can attack now come first" }
    hide_allies { ru: "Не показывать софраков", en: "Hide my own faction" }
    hide_allies_hint { ru: "В списке останутся только чужие фракции", en: "Only other factions are listed" }
    mark_fighting { ru: "Отмечать находящихся в бою", en: "Mark those who are fighting" }
    mark_fighting_hint { ru: "Скрещенные мечи открывают лог боя", en: "The crossed swords open the fight's log" }
    fight_of(name) { ru: "Лог боя: {name}", en: "Fight log: {name}" }
    is_dead { ru: "повержен", en: "dead" }
    is_fighting { ru: "в бою", en: "fighting" }
    fights_here { ru: "Идут бои", en: "Fights" }
    spar { ru: "Потренироваться с ботом", en: "Spar with a bot" }
    spar_hint { ru: "Без наград и без потерь", en: "Nothing is won or lost" }

    attack { ru: "Напасть", en: "Attack" }
    attack_title { ru: "Нападение", en: "Attack" }
    intervention_title { ru: "Вмешательство", en: "Intervention" }
    portal { ru: "Портал", en: "Portal" }
    by_portal { ru: "Напасть через Портал", en: "Attack through the Portal" }
    portal_hint {
        ru: "Портал потратится, бой пройдёт в этом секторе, и никто не вмешается.",
        en: "The Portal is spent, the fight is in this sector, and nobody can intervene.",
    }
    cornered_warning(percent) {
        ru: "Противник ниже уровнем и получит {percent} к здоровью и силе, пока никто не вмешался.",
        en: "Your victim is of a lower level, and gets {percent} health and power until someone intervenes.",
    }
    bloodlust_warning(cost) { ru: "Убийство отнимет кровожадность: −{cost}.", en: "The kill will cost you {cost} bloodlust." }
    intervene { ru: "Вмешаться", en: "Intervene" }
    intervene_against(name) { ru: "Вмешаться против: {name}", en: "Intervene against {name}" }
    intervene_hint(sizes) {
        ru: "С вами будет {sizes}. Вы вступите со следующего раунда.",
        en: "With you it is {sizes}. You play from the next round.",
    }
    your_side { ru: "Ваша сторона", en: "Your side" }
    enemies { ru: "Противники", en: "Enemies" }
    watch { ru: "Смотреть бой", en: "Watch the fight" }

    shop { ru: "Лавка храма", en: "The temple's shop" }
    buy(ware, price) { ru: "Купить: {ware}, золото: {price}", en: "Buy {ware} for {price} gold" }
    lasts(fights) { ru: "прочность\u{A0}{fights}", en: "durability\u{A0}{fights}" }
    owned(count) { ru: "у вас: {count}", en: "you have {count}" }

    activity { ru: "Активность за неделю", en: "This week's activity" }
    activity_hint(left) {
        ru: "PvP-баллы за убийства и эпические бои. До конца недели {left}.",
        en: "PvP points from kills and epic fights. The week ends in {left}.",
    }
    members(count) { ru: "Бойцов: {count}", en: "Members: {count}" }
    last_week(points) { ru: "На прошлой неделе: {points}", en: "Last week: {points}" }
    yours { ru: "ваша", en: "yours" }
    feed { ru: "Вести фракции", en: "Your faction's news" }
    feed_empty(size) {
        ru: "Пока тихо. Здесь появятся бои от {size} и итоги недели.",
        en: "All is quiet. Fights from {size} and the week's results will appear here.",
    }
    feed_in_chat { ru: "О больших боях бот пишет и в чат фракции.", en: "The bot also tells the faction's chat of large fights." }
    epic(scale, sizes, sector) { ru: "{scale} ({sizes}) в секторе «{sector}»", en: "{scale} ({sizes}) in the {sector} sector" }
    week_result(place, points) { ru: "Итоги недели: {place} место, баллов: {points}", en: "The week is over: {place} place, points: {points}" }
}

impl Announcement {
    pub fn wording(self, lang: Lang) -> String {
        match self {
            Self::Epic { sector, row, .. } => {
                let sizes = versus(lang, row.fighters, row.fighters);
                epic(lang, row.scale.name(lang), sizes, sector.name(lang))
            }
            Self::Week { rank, points, .. } => week_result(lang, ordinal(lang, rank), points),
        }
    }
}
