//! What is said of a player's characters.

texts! {
    characters { ru: "Персонажи", en: "Characters" }
    hint {
        ru: "Очки за игру становятся опытом стихии, за которую вы играли. На счёт уровень не влияет.",
        en: "A game's points become experience for the element that you played. A level changes no score.",
    }
    level(level) { ru: "Уровень {level}", en: "Level {level}" }
    short_level(level) { ru: "ур. {level}", en: "lv {level}" }
    to_next(points) { ru: "до следующего: {points}", en: "{points} to the next" }
    champion { ru: "Чемпион сезона", en: "Season champion" }
}
