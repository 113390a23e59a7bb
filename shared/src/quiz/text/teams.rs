//! Teams in a quiz.

texts! {
    teams { ru: "Команды", en: "Teams" }
    team { ru: "Команда", en: "Team" }
    bring(event) { ru: "Команды ивента «{event}»", en: "The teams of “{event}”" }
    bring_hint { ru: "Итог запишется как турнир", en: "The result is recorded as a tournament" }
    mean_points { ru: "По средним очкам игроков", en: "By their players' mean points" }
    own_team { ru: "Ваша команда", en: "Your team" }
    table(number) { ru: "Стол {number}", en: "Table {number}" }
    add_table { ru: "Добавить стол", en: "Add a table" }
    no_tables { ru: "Добавьте столы: у каждого будет свой QR-код.", en: "Add the tables, and each gets its own QR code." }
    print_codes { ru: "QR-коды столов", en: "The tables' QR codes" }
    print { ru: "Распечатать", en: "Print" }
    print_hint {
        ru: "Положите по карточке на каждый стол. Кто отсканирует, сразу окажется в игре и в команде. Эти же коды есть на экране для зала.",
        en: "Put a card on each table. Whoever scans it is in the game and in the team at once. The big screen shows the same codes.",
    }
    to_game { ru: "К игре", en: "To the game" }
    scan_to_sit { ru: "Наведите камеру, чтобы играть за этот стол", en: "Point your camera here to play for this table" }
    scan_your_table { ru: "Отсканируйте код своего стола", en: "Scan your table's code" }
    scan_your_card { ru: "Отсканируйте карточку на своём столе или выберите стол в телефоне", en: "Scan the card on your table, or choose the table on your phone" }
    unseated(count) { ru: "Без команды: {count}. Каждый из них сыграет сам за себя.", en: "In no team: {count}. Each of them will play alone." }
    deal { ru: "Рассадить поровну", en: "Deal them evenly" }
    deal_again { ru: "Перемешать всех", en: "Deal everyone anew" }
    deal_warning { ru: "Все игроки окажутся за случайными столами, и те, кто уже сел, тоже.", en: "Every player goes to a random table, including those who have already sat down." }
    edit(team) { ru: "Изменить: {team}", en: "Change {team}" }
    name { ru: "Название команды", en: "The team's name" }
    remove { ru: "Убрать стол", en: "Remove the table" }
    choose { ru: "Выберите свой стол", en: "Choose your table" }
    alone_hint { ru: "Без команды вы сыграете сами за себя.", en: "With no team, you will play alone." }
    change { ru: "Пересесть", en: "Change tables" }
    found { ru: "Создать", en: "Create" }
    new_team { ru: "Своя команда", en: "A team of your own" }
    move_to { ru: "Пересадить за стол", en: "Move to a table" }
}
