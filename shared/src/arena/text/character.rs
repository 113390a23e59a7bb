//! The character's page, the offering of quizzes, and the island's hours.

use crate::arena::wire::LedgerRow;
use crate::arena::{ItemKind, Reason};
use crate::text::Lang;

texts! {
    level(level) { ru: "Уровень {level}", en: "Level {level}" }
    experience(have, needed) { ru: "Опыт: {have} из {needed}", en: "Experience: {have} of {needed}" }
    top_level(have) { ru: "Опыт: {have}, уровень наивысший", en: "Experience: {have}, at the top level" }
    health { ru: "Здоровье", en: "Health" }
    power { ru: "Сила", en: "Power" }
    bloodlust { ru: "Кровожадность", en: "Bloodlust" }
    gold { ru: "Золото", en: "Gold" }
    points { ru: "PvP-баллы", en: "PvP points" }
    kills { ru: "Убийства : смерти", en: "Kills : deaths" }

    today { ru: "Осталось на сегодня", en: "Left for today" }
    new_day(left) { ru: "Новый день через {left}", en: "A new day in {left}" }
    paid_fights { ru: "Бои с наградой", en: "Fights that pay" }
    paid_quizzes { ru: "Квизы с наградой", en: "Quizzes that pay" }
    more_lines { ru: "Показать ещё", en: "Show more" }
    guests_earn_nothing {
        ru: "Гости сражаются без наград. Чтобы получать опыт и золото, войдите через Telegram.",
        en: "Guests fight for no reward. To earn experience and gold, come in through Telegram.",
    }

    items { ru: "Предметы", en: "Items" }
    items_hint {
        ru: "Продаются в храме. Каждый бой отнимает единицу прочности. Действуют лучшее оружие и лучшая броня.",
        en: "The temple sells them. Each fight takes one durability. The best weapon and the best armour count.",
    }
    empty_slot { ru: "Пустая ячейка", en: "An empty slot" }
    drop { ru: "Выбросить", en: "Drop it" }

    past { ru: "Последние бои", en: "Latest fights" }
    no_past { ru: "Боёв ещё не было.", en: "No fights yet." }
    ledger { ru: "Кошелёк", en: "Purse" }
    change_faction { ru: "Сменить фракцию", en: "Change faction" }
    change_faction_in(left) { ru: "Сменить фракцию можно через {left}", en: "You can change faction in {left}" }

    questions { ru: "Вопросы для Арены", en: "Questions for the Arena" }
    questions_hint(questions) {
        ru: "Сейчас в колоде {questions}. Добавьте свой квиз: в боях с вашим участием его вопросы не выпадут.",
        en: "The deck now has {questions}. Add a quiz of yours: it is never drawn in a round that you fight.",
    }
    no_quizzes { ru: "У вас пока нет квизов.", en: "You have no quizzes yet." }
    unfinished { ru: "не дописан или слишком велик", en: "unfinished or too large" }
    offer { ru: "Предложить Арене", en: "Offer to the Arena" }
    offer_warning(time) {
        ru: "Бойцы увидят эти вопросы и узнают ответы на них, так что для живой игры квиз уже не будет тайной. На каждый вопрос у них {time}. Арена берёт только вопросы с вариантами, порядком или вводом ответа, без клипов и картинок-вариантов. Квиз можно отозвать в любой момент.",
        en: "Fighters will see these questions and learn their answers, so the quiz will be no secret in a live game. They get {time} for each. The Arena takes only questions with options, an order or a typed answer, and none with clips or pictures as options. You can withdraw it at any time.",
    }

    hours_title { ru: "Часы работы острова", en: "The island's hours" }
    hours { ru: "Открыт", en: "Open" }
    hours_hint {
        ru: "Например, 18:00-23:00. Пустое поле — круглые сутки. День сменяется при закрытии, а без него в полночь.",
        en: "Such as 18:00-23:00. Leave it empty for all day. The day turns at closing, or else at midnight.",
    }
    zone { ru: "Часовой пояс", en: "Time zone" }
    save { ru: "Сохранить", en: "Save" }
}

impl LedgerRow {
    pub fn wording(self, lang: Lang) -> String {
        let cause = match self.reason {
            Reason::Purchase(ware) => return ware.name(lang).into(),
            Reason::Welcome => lang.pick("Подъёмные", "A newcomer's purse"),
            Reason::Kill => lang.pick("Убийство", "A kill"),
            Reason::Quiz => lang.pick("Квиз", "A quiz"),
            Reason::Event => lang.pick("Создание ивента", "A new event"),
            Reason::PutInChest => lang.pick("В сундук", "Into a chest"),
            Reason::TakenFromChest => lang.pick("Из сундука", "From a chest"),
            Reason::WornOut => lang.pick("Износ", "Worn out"),
            Reason::Drunk => lang.pick("Выпито", "Used"),
            Reason::Dropped | Reason::AccountDeleted => lang.pick("Выброшено", "Dropped"),
        };
        self.item.map_or(cause.into(), |kind| format!("{cause}: {}", ItemKind::name(kind, lang)))
    }
}
