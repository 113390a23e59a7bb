//! A club's refusals.

texts! {
    members_only {
        ru: "Клуб открыт только его участникам. Попросите у ведущего приглашение или отправьте /club в группе клуба.",
        en: "A club is open only to its members. Ask its host for an invitation, or send /club in its group.",
    }
    hosts_only { ru: "Это могут только ведущие клуба.", en: "Only the club's hosts can do this." }
    removed { ru: "Ведущие убрали вас из этого клуба.", en: "The hosts have removed you from this club." }
    stale_key {
        ru: "Это приглашение не действует. Попросите у ведущего новое.",
        en: "This invitation does not work. Ask the host for a new one.",
    }
    no_such_night { ru: "Этот вечер уже прошёл или отменён.", en: "This night is over or has been cancelled." }
    no_such_season { ru: "У клуба нет такого сезона.", en: "The club has no such season." }
    no_such_member { ru: "Этого человека нет в клубе.", en: "This person is not in the club." }
    last_host {
        ru: "Клуб останется без ведущего. Сначала назначьте другого.",
        en: "The club would have no host. Appoint another one first.",
    }
    founder { ru: "Основатель клуба может сложить полномочия только сам.", en: "Only the club's founder can give up their own role." }
    group_admin {
        ru: "Админы группы всегда ведущие её клуба. Это меняется в Telegram.",
        en: "A group's admins are always its club's hosts. That is changed in Telegram.",
    }
    season_closed { ru: "Этот сезон закрыт, и его таблица больше не меняется.", en: "That season is closed, and its table no longer changes." }
    night_has_begun { ru: "Этот вечер уже начался.", en: "This night has already begun." }
    time_taken {
        ru: "На это время в клубе уже назначен вечер. Выберите другое время или замените квиз в том вечере.",
        en: "The club already has a night at this time. Choose another time, or change that night's quiz.",
    }
    too_many_nights(max) { ru: "Впереди может быть не больше {max} вечеров.", en: "A club can have at most {max} nights ahead." }
    too_many_clubs(max) { ru: "Один человек может основать не больше {max} клубов.", en: "One person can found at most {max} clubs." }
}
