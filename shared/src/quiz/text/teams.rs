//! Teams in a quiz.

texts! {
    teams { ru: "Команды", en: "Teams" }
    bring(event) { ru: "Команды ивента «{event}»", en: "The teams of “{event}”" }
    bring_hint { ru: "Итог запишется как турнир", en: "The result is recorded as a tournament" }
    mean_points { ru: "По средним очкам игроков, считая вышедших", en: "By their players' mean points, with those who left" }
    your_team { ru: "ваша", en: "yours" }
}
