//! Every `/event` command, in the order of the help.

use super::{Request, Syntax, Words};
use crate::arena::EventId;
use crate::arena::events::AssetOrder::{self, *};
use crate::arena::events::EventOrder::{self, *};
use crate::arena::events::Order;
use crate::arena::events::SetUpOrder::*;

fn on(event: EventId, order: impl Into<EventOrder>) -> Option<Request> {
    Some(Request::Order(Order::Event(event, order.into())))
}

fn own(order: AssetOrder) -> Option<Request> {
    Some(Request::Order(Order::Assets(order)))
}

/// Arguments are read in the order in which the fields are written here.
pub const COMMANDS: &[Syntax] = &[
    Syntax {
        path: "list",
        arguments: ["[mine]", "[mine]"],
        about: ["все ивенты или только свои", "all events, or only yours"],
        read: |it| {
            Some(Request::List {
                mine: it
                    .optional(|it| {
                        it.word()
                            .filter(|word| ["mine", "мои"].contains(&word.to_lowercase().as_str()))
                    })
                    .is_some(),
            })
        },
    },
    Syntax {
        path: "info",
        arguments: ["<ивент> [турнир]", "<event> [tournament]"],
        about: ["история ивента или итоги турнира", "an event's history, or a tournament's result"],
        read: |it| Some(Request::Info(it.event()?, it.optional(Words::number))),
    },
    Syntax {
        path: "part",
        arguments: ["<ивент> [тег]", "<event> [tag]"],
        about: ["подать заявку", "apply"],
        read: |it| on(it.event()?, Apply(it.word())),
    },
    Syntax {
        path: "unpart",
        arguments: ["<ивент>", "<event>"],
        about: ["отказаться от участия", "withdraw"],
        read: |it| on(it.event()?, Withdraw),
    },
    Syntax {
        path: "scoreboard",
        arguments: ["<ивент> [тег]", "<event> [tag]"],
        about: [
            "счёт команд или игроков одной команды",
            "the score of the teams, or of one team's players",
        ],
        read: |it| Some(Request::Scoreboard(it.event()?, it.word())),
    },
    Syntax {
        path: "stat",
        arguments: ["[игрок]", "[player]"],
        about: ["статистика игрока", "a player's statistics"],
        read: |it| Some(Request::Stat(it.player())),
    },
    Syntax {
        path: "create",
        arguments: ["<название>", "<name>"],
        about: ["создать ивент", "create an event"],
        read: |it| Some(Request::Order(Order::Create { name: it.name()? })),
    },
    Syntax {
        path: "describe",
        arguments: ["<ивент> [текст]", "<event> [text]"],
        about: ["задать описание", "set its description"],
        read: |it| on(it.event()?, Describe(it.text())),
    },
    Syntax {
        path: "tournament",
        arguments: ["<ивент> <название> <dm|tdm>", "<event> <name> <dm|tdm>"],
        about: ["назначить турнир", "plan a tournament"],
        read: |it| on(it.event()?, Plan { mode: it.last(Words::mode)?, name: it.name()? }),
    },
    Syntax {
        path: "cancel",
        arguments: ["<ивент>", "<event>"],
        about: ["отменить назначенный турнир", "cancel the planned tournament"],
        read: |it| on(it.event()?, Cancel),
    },
    Syntax {
        path: "team add",
        arguments: ["<ивент> <тег> <цвет> <название>", "<event> <tag> <colour> <name>"],
        about: ["добавить команду", "add a team"],
        read: |it| on(it.event()?, AddTeam(it.team()?)),
    },
    Syntax {
        path: "team edit",
        arguments: [
            "<ивент> <тег> <новый тег> <цвет> <название>",
            "<event> <tag> <new tag> <colour> <name>",
        ],
        about: ["изменить команду", "change a team"],
        read: |it| on(it.event()?, EditTeam { tag: it.word()?, form: it.team()? }),
    },
    Syntax {
        path: "team remove",
        arguments: ["<ивент> <тег>", "<event> <tag>"],
        about: ["удалить команду", "remove a team"],
        read: |it| on(it.event()?, RemoveTeam(it.word()?)),
    },
    Syntax {
        path: "team list",
        arguments: ["<ивент> [тег]", "<event> [tag]"],
        about: ["состав", "who is in it"],
        read: |it| Some(Request::Members(it.event()?, it.word())),
    },
    Syntax {
        path: "colors",
        arguments: ["", ""],
        about: ["таблица цветов", "the table of colours"],
        read: |_| Some(Request::Colors),
    },
    Syntax {
        path: "requests",
        arguments: ["<ивент>", "<event>"],
        about: ["заявки", "the applications"],
        read: |it| Some(Request::Applications(it.event()?)),
    },
    Syntax {
        path: "accept",
        arguments: ["<ивент> <игрок>", "<event> <player>"],
        about: ["принять заявку", "accept an application"],
        read: |it| on(it.event()?, Accept(it.player()?)),
    },
    Syntax {
        path: "decline",
        arguments: ["<ивент> <игрок>", "<event> <player>"],
        about: ["отклонить заявку или исключить", "decline an application, or drop a player"],
        read: |it| on(it.event()?, Decline(it.player()?)),
    },
    Syntax {
        path: "check",
        arguments: ["<ивент>", "<event>"],
        about: ["чего не хватает для старта", "what is missing before the start"],
        read: |it| Some(Request::Check(it.event()?)),
    },
    Syntax {
        path: "start",
        arguments: ["<ивент> [минуты]", "<event> [minutes]"],
        about: ["начать турнир", "start the tournament"],
        read: |it| on(it.event()?, Start { minutes: it.optional(Words::number) }),
    },
    Syntax {
        path: "disqualify",
        arguments: ["<ивент> <игрок>", "<event> <player>"],
        about: ["дисквалифицировать", "disqualify a player"],
        read: |it| on(it.event()?, Disqualify(it.player()?)),
    },
    Syntax {
        path: "win",
        arguments: ["<ивент> <тег или игрок>", "<event> <tag or player>"],
        about: ["завершить и назвать победителя", "end it, and name the winner"],
        read: |it| on(it.event()?, Win(it.player()?)),
    },
    Syntax {
        path: "chat",
        arguments: ["<ивент> [выкл]", "<event> [off]"],
        about: ["анонсы в этот чат", "announcements in this chat"],
        read: |it| {
            let event = it.event()?;
            it.optional(Words::off)
                .map_or(Some(Request::BindHere(event)), |()| on(event, Bind(None)))
        },
    },
    Syntax {
        path: "region",
        arguments: ["<ивент> <сектор>", "<event> <sector>"],
        about: ["где идёт турнир", "where the tournament is fought"],
        read: |it| on(it.event()?, Region(it.name()?)),
    },
    Syntax {
        path: "endregion",
        arguments: ["<ивент> <сектор|выкл>", "<event> <sector|off>"],
        about: ["куда уходят выбывшие", "where those who are out go"],
        read: |it| on(it.event()?, EndRegion(it.name_or_off()?)),
    },
    Syntax {
        path: "respawn count",
        arguments: ["<ивент> [тег] <число>", "<event> [tag] <count>"],
        about: ["респавнов на игрока; −1 без предела", "respawns for each player; −1 for no limit"],
        read: |it| on(it.event()?, RespawnCount { tag: it.leading_tag(), count: it.number()? }),
    },
    Syntax {
        path: "respawn region",
        arguments: ["<ивент> [тег] <сектор|выкл>", "<event> [tag] <sector|off>"],
        about: ["где команда возрождается", "where a team respawns"],
        read: |it| {
            on(it.event()?, RespawnRegion { tag: it.leading_tag(), sector: it.name_or_off()? })
        },
    },
    Syntax {
        path: "team chest add",
        arguments: ["<ивент> [тег] <сундук>", "<event> [tag] <chest>"],
        about: ["дать команде сундук, новый или готовый", "give a team a chest, new or old"],
        read: |it| on(it.event()?, AddChest { tag: it.leading_tag(), chest: it.name()? }),
    },
    Syntax {
        path: "team chest remove",
        arguments: ["<сундук>", "<chest>"],
        about: ["отвязать сундук", "take a chest from its team"],
        read: |it| own(RemoveChest(it.name()?)),
    },
    Syntax {
        path: "team chest info",
        arguments: ["<сундук>", "<chest>"],
        about: ["что в сундуке", "what a chest holds"],
        read: |it| Some(Request::Chest(it.name()?)),
    },
    Syntax {
        path: "team chest put",
        arguments: ["<сундук> <предмет> [ряд]", "<chest> <item> [row]"],
        about: ["положить свой предмет", "put your own item in"],
        read: |it| {
            own(Put {
                chest: it.word()?,
                row: it.optional(|it| it.last(Words::number).filter(|_| !it.is_empty())),
                item: it.item()?,
            })
        },
    },
    Syntax {
        path: "team chest take",
        arguments: ["<сундук> <предмет>", "<chest> <item>"],
        about: ["забрать предмет", "take an item out"],
        read: |it| own(Take { chest: it.word()?, item: it.item()? }),
    },
    Syntax {
        path: "team org",
        arguments: ["<ивент> [тег] <организация|выкл>", "<event> [tag] <organisation|off>"],
        about: [
            "дать команде организацию, новую или готовую",
            "give a team an organisation, new or old",
        ],
        read: |it| on(it.event()?, Org { tag: it.leading_tag(), org: it.name_or_off()? }),
    },
    Syntax {
        path: "org sector",
        arguments: ["<организация> <сектор> [выкл]", "<organisation> <sector> [off]"],
        about: ["открыть ей сектор", "open a sector to it"],
        read: |it| {
            own(OrgSector {
                org: it.word()?,
                on: it.last(Words::off).is_none(),
                sector: it.name()?,
            })
        },
    },
    Syntax {
        path: "org chest",
        arguments: ["<организация> <сундук> [выкл]", "<organisation> <chest> [off]"],
        about: ["дать ей сундук", "give it a chest"],
        read: |it| {
            own(OrgChest { org: it.word()?, on: it.last(Words::off).is_none(), chest: it.name()? })
        },
    },
    Syntax {
        path: "org post",
        arguments: ["<организация> <текст>", "<organisation> <text>"],
        about: ["написать в её ленту", "write in its feed"],
        read: |it| own(OrgPost { org: it.word().filter(|_| !it.is_empty())?, text: it.text() }),
    },
    Syntax {
        path: "org remove",
        arguments: ["<организация>", "<organisation>"],
        about: ["распустить её", "disband it"],
        read: |it| own(RemoveOrg(it.name()?)),
    },
    Syntax {
        path: "sector create",
        arguments: ["<название>", "<name>"],
        about: ["создать частный сектор", "make a private sector"],
        read: |it| own(MakeSector(it.name()?)),
    },
    Syntax {
        path: "sector remove",
        arguments: ["<сектор>", "<sector>"],
        about: ["удалить его", "remove it"],
        read: |it| own(RemoveSector(it.name()?)),
    },
    Syntax {
        path: "sector grant",
        arguments: ["<сектор> <игрок> [выкл]", "<sector> <player> [off]"],
        about: ["дать права в секторе (для админов)", "give rights in a sector (for admins)"],
        read: |it| {
            own(Grant { sector: it.word()?, on: it.last(Words::off).is_none(), user: it.player()? })
        },
    },
    Syntax {
        path: "estate",
        arguments: ["", ""],
        about: ["ваши секторы, сундуки и организации", "your sectors, chests and organisations"],
        read: |_| Some(Request::Assets),
    },
    Syntax {
        path: "remove",
        arguments: ["<ивент>", "<event>"],
        about: ["удалить ивент с его историей", "remove an event with its history"],
        read: |it| on(it.event()?, Remove),
    },
    Syntax {
        path: "help",
        arguments: ["", ""],
        about: ["эта справка", "this list"],
        read: |_| Some(Request::Help),
    },
];
