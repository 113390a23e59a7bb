//! The page of admins and managers.

texts! {
    title { ru: "Админы и менеджеры", en: "Admins and managers" }
    about {
        ru: "Админ или менеджер может в любой игре перейти из игроков в зрители и видеть то же, что ведущий. Менеджеров назначают админы, а админов — владелец сайта в настройке STIHIA_ADMINS.",
        en: "In any game an admin or a manager can go from player to observer, and then sees what the host sees. Admins appoint managers, and the site's owner names admins in STIHIA_ADMINS.",
    }
    your_id { ru: "Ваш ID", en: "Your ID" }
    signed_out { ru: "ID появится, когда вы сыграете или создадите игру.", en: "You get an ID once you join or host a game." }
    admin { ru: "Вы админ", en: "You are an admin" }
    manager { ru: "Вы менеджер", en: "You are a manager" }
    ask_admin { ru: "Чтобы стать менеджером, сообщите этот ID админу.", en: "To become a manager, give this ID to an admin." }
    managers { ru: "Менеджеры", en: "Managers" }
    nobody { ru: "Пока никого.", en: "Nobody yet." }
    id_label { ru: "ID нового менеджера", en: "The new manager's ID" }
    id_is_digits { ru: "ID — это число. Каждый видит свой на этой странице.", en: "An ID is a number. Everyone sees their own on this page." }
    appoint { ru: "Назначить", en: "Appoint" }
    dismiss { ru: "Снять", en: "Dismiss" }
}
