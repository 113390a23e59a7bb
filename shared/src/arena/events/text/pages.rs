//! The words of the events' pages.

use crate::account::ERASED_NAME;
use crate::arena::events::wire::EventCard;
use crate::text::Lang;

texts! {
    events { ru: "Ивенты", en: "Events" }
    teaser { ru: "Турниры на Арене", en: "Tournaments in the Arena" }
    no_events { ru: "Ивентов пока нет. Создайте первый!", en: "There are no events yet. Create the first!" }
    create { ru: "Создать ивент", en: "Create an event" }
    fee(gold) { ru: "Стоит {gold} золота. Проводить его можно сколько угодно раз.", en: "It costs {gold} gold, and can be held any number of times." }
    free { ru: "Для вас бесплатно. Проводить его можно сколько угодно раз.", en: "It is free for you, and can be held any number of times." }
    live { ru: "Идёт", en: "Live" }
    recruiting { ru: "Набор", en: "Open" }
    numbered(event) { ru: "№\u{A0}{event}", en: "No.\u{A0}{event}" }
    run_by(creator) { ru: "проводит {creator}", en: "run by {creator}" }
    visiting { ru: "Чтобы участвовать, выберите фракцию", en: "Choose a faction to take part" }
    all_events { ru: "Все ивенты", en: "All events" }
    back { ru: "Назад", en: "Back" }
    name { ru: "Название", en: "Name" }
    save { ru: "Сохранить", en: "Save" }
    remove { ru: "Удалить", en: "Remove" }
    nothing { ru: "Нет", en: "None" }

    no_plan { ru: "Следующий турнир пока не назначен.", en: "The next tournament is not planned yet." }
    invite { ru: "Ссылка для участников", en: "A link for players" }
    checklist { ru: "Перед стартом", en: "Before the start" }
    all_set { ru: "Всё готово", en: "Everything is ready" }
    plan { ru: "Назначить турнир", en: "Plan a tournament" }
    mode { ru: "Режим", en: "Mode" }
    cancel { ru: "Отменить турнир", en: "Cancel the tournament" }
    start { ru: "Начать турнир", en: "Start the tournament" }
    minutes(max) { ru: "Сколько минут, до {max}", en: "Minutes, up to {max}" }
    start_note { ru: "Участники сразу перенесутся в сектор турнира.", en: "The players are moved to the tournament's sector at once." }

    players { ru: "Участники", en: "Players" }
    teamless { ru: "Без команды", en: "With no team" }
    nobody_yet { ru: "Пока никого", en: "Nobody yet" }
    apply { ru: "Подать заявку", en: "Apply" }
    apply_for_next { ru: "Заявка на следующий турнир", en: "Apply for the next tournament" }
    applied { ru: "заявка", en: "applied" }
    withdraw { ru: "Отказаться от участия", en: "Withdraw" }
    withdraw_note { ru: "Вы выйдете из состава, а если турнир идёт — и из него, насовсем.", en: "You leave the roster, and if a tournament is running, you leave that for good." }
    accept(name) { ru: "Принять: {name}", en: "Accept {name}" }
    decline(name) { ru: "Отклонить: {name}", en: "Decline {name}" }
    drop_player { ru: "Исключить", en: "Drop the player" }
    drop_player_note(name) { ru: "Чтобы вернуться, {name} подаст заявку заново.", en: "To come back, {name} has to apply again." }
    add_team { ru: "Добавить команду", en: "Add a team" }
    edit_team { ru: "Название, тег и цвет", en: "Name, tag and colour" }
    remove_team { ru: "Удалить команду", en: "Remove the team" }
    remove_team_note(name) { ru: "«{name}» исчезнет вместе с составом и заявками.", en: "“{name}” goes, with its players and applications." }
    tag(max) { ru: "Тег: до {max} латинских букв", en: "Tag: up to {max} Latin letters" }
    color { ru: "Цвет", en: "Colour" }
    set_up { ru: "Настроить", en: "Set up" }
    respawns { ru: "Респавны", en: "Respawns" }
    respawn_count { ru: "На игрока: 0 — без респавнов, −1 — без предела", en: "For each player: 0 for none, −1 for no limit" }
    respawn_region { ru: "Сектор респавна", en: "Respawn sector" }
    org { ru: "Организация", en: "Organisation" }
    org_note { ru: "Новое название создаст организацию, пустое — уберёт её у команды.", en: "A new name makes one, and an empty name takes the team out of it." }
    add_chest { ru: "Дать сундук", en: "Give a chest" }
    add_chest_note { ru: "Новое название создаст сундук. Наполняют его в «Хозяйстве».", en: "A new name makes a chest. It is filled under Estate." }

    settings { ru: "Настройки ивента", en: "The event's settings" }
    about { ru: "Описание", en: "Description" }
    region { ru: "Сектор турнира", en: "The tournament's sector" }
    new_at_start { ru: "Появится при старте", en: "Made at the start" }
    new_sector { ru: "Новый сектор", en: "A new sector" }
    end_region { ru: "Куда уходят выбывшие", en: "Where those who are out go" }
    chat { ru: "Анонсы в Telegram", en: "Announcements in Telegram" }
    chat_on { ru: "Включены", en: "On" }
    chat_how(event) { ru: "Отправьте в группе: /event chat {event}", en: "Send this in a group: /event chat {event}" }
    choose_group { ru: "Выберите группу, где вы администратор", en: "Choose a group where you are an admin" }
    turn_off { ru: "Выключить", en: "Turn off" }
    turn_off_note { ru: "Сейчас бот пишет в вашу группу о начале турнира, счёте и итогах.", en: "The bot now tells your group of a tournament's start, its score and its result." }
    remove_event { ru: "Удалить ивент", en: "Remove the event" }
    remove_event_note { ru: "Идущий турнир прервётся, и пропадёт вся статистика. Золото не вернётся, сундуки и секторы останутся.", en: "A running tournament is cut short, and all statistics go. The gold is not returned, and chests and sectors stay." }

    scoreboard { ru: "Табло", en: "Scoreboard" }
    feed { ru: "Ход турнира", en: "As it happened" }
    to_fight { ru: "К соперникам", en: "To your rivals" }
    watch { ru: "Смотреть бои", en: "Watch the fights" }
    declare { ru: "Назвать победителя", en: "Name the winner" }
    declare_note { ru: "Турнир сразу закончится, начатые бои прервутся.", en: "The tournament ends at once, and running fights are called off." }
    winner { ru: "Победитель", en: "Winner" }
    disqualify { ru: "Дисквалифицировать", en: "Disqualify" }
    player { ru: "Игрок", en: "Player" }
    history { ru: "Прошедшие турниры", en: "Past tournaments" }
    statistics { ru: "Статистика", en: "Statistics" }
    no_tournaments { ru: "Турниров пока не было.", en: "No tournaments yet." }
    come_back { ru: "Идёт штрафное время. Вернуться в сектор турнира", en: "Penalty time is running. Go back to the tournament's sector" }
    pvp_off { ru: "PvP выключено, пока вы не перейдёте в другое место", en: "PvP is off until you go somewhere else" }
    respawns_left(count) { ru: "Респавнов в запасе:\u{A0}{count}", en: "Respawns to spare:\u{A0}{count}" }
    over_for_you { ru: "Для вас турнир закончился. Итоги — на табло.", en: "Your part in the tournament is over. The scoreboard has the rest." }
    surrender_hint { ru: "В турнире сдача стоит жизни, как и смерть, но очка сопернику не даёт.", en: "In a tournament a surrender costs a life, like a death, but gives your rival no point." }
    respawning(time) { ru: "Респавн через {time}", en: "You respawn in {time}" }
    private_hint { ru: "Частный сектор: здесь сражаются только в турнирах", en: "A private sector: only tournaments fight here" }
    issued_hint { ru: "Это выданные предметы. Ваши вернутся после турнира.", en: "These are issued items. Your own come back after the tournament." }
    take_off { ru: "Снять броню", en: "Take the armour off" }
    put_on { ru: "Надеть броню", en: "Put the armour on" }
    armour_off { ru: "Броня снята и не прибавляет здоровья.", en: "The armour is off, and adds no health." }

    assets { ru: "Хозяйство", en: "Estate" }
    assets_hint { ru: "Сундуки, секторы и организации общие для всех ваших ивентов.", en: "Your chests, sectors and organisations serve all your events." }
    cancel_note { ru: "Турнир будет снят с плана. Ивент и его команды останутся.", en: "The tournament is taken off the plan. The event and its teams stay." }
    disqualify_note { ru: "Игрок выбывает из турнира, и вернуть его нельзя.", en: "The player is out of the tournament, and cannot be brought back." }
    choose_one { ru: "Выберите один из вариантов.", en: "Choose one of these." }
    chest_is_taken(event) {
        ru: "Этот сундук сейчас у другой команды в ивенте «{event}», и она его лишится. Нажмите ещё раз, чтобы передать его.",
        en: "Another team in “{event}” has this chest now, and would lose it. Press again to hand it over.",
    }
    chests { ru: "Сундуки", en: "Chests" }
    chests_hint { ru: "Один ряд — набор одного игрока. Новый сундук создают на странице ивента: «Настроить», затем «Дать сундук».", en: "A row is one player's kit. A new chest is made on an event's page: Set up, then Give a chest." }
    unbound { ru: "Не привязан", en: "Serves no team" }
    unbind { ru: "Отвязать", en: "Take from its team" }
    put { ru: "Положить предмет", en: "Put an item in" }
    buy_items { ru: "Купить предметы в храме", en: "Buy items in the temple" }
    item { ru: "Предмет", en: "Item" }
    row { ru: "Ряд", en: "Row" }
    any_row { ru: "Любой", en: "Any" }
    take(item) { ru: "Забрать: {item}", en: "Take out: {item}" }
    issued { ru: "Выдан игроку", en: "Issued to a player" }
    sectors { ru: "Секторы", en: "Sectors" }
    sector { ru: "Сектор", en: "Sector" }
    remove_named(name) { ru: "Удалить: {name}", en: "Remove {name}" }
    remove_sector_note(name) { ru: "Все, кто сейчас в секторе «{name}», окажутся в храме.", en: "Whoever is in “{name}” goes to the temple." }
    orgs { ru: "Организации", en: "Organisations" }
    orgs_hint { ru: "На время турнира организация даёт команде свои секторы, сундуки и ленту. Создают её на странице ивента, в «Настроить».", en: "For a tournament, an organisation lends a team its sectors, chests and feed. One is made on an event's page, under Set up." }
    open_sector { ru: "Открыть сектор", en: "Open a sector to it" }
    post { ru: "Написать в ленту", en: "Write in its feed" }
    text { ru: "Текст", en: "Text" }
    remove_org_note(name) { ru: "«{name}» исчезнет вместе с лентой. Сундуки и секторы останутся у вас.", en: "“{name}” goes, with its feed. The chests and sectors stay yours." }
    grants { ru: "Права в секторах", en: "Rights in sectors" }
    grant { ru: "Дать права", en: "Give rights" }
    player_name { ru: "Имя персонажа или номер", en: "A character's name or id" }

}

/// Staff can create an event by a command before they have a character, and so a name.
pub fn byline(lang: Lang, card: &EventCard) -> String {
    match card.creator.name.as_str() {
        ERASED_NAME => numbered(lang, card.event),
        name => format!("{} · {}", numbered(lang, card.event), run_by(lang, name)),
    }
}

/// A refusal names a field as the API does, and a chat needs a word that people know.
pub fn in_form_words(lang: Lang, message: &str) -> String {
    let words = [
        ("name", name(lang)),
        ("chest", name(lang)),
        ("org", name(lang)),
        ("text", text(lang)),
        ("tag", lang.pick("Тег", "Tag")),
        ("count", respawns(lang)),
        ("minutes", lang.pick("Минуты", "Minutes")),
    ];
    let reworded = message.split_once(": ").and_then(|(head, problem)| {
        let (_, word) = words.iter().find(|(field, _)| head.split(' ').nth(1) == Some(field))?;
        Some(format!("{word}: {problem}"))
    });
    reworded.unwrap_or_else(|| message.into())
}
