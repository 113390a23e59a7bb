//! The prose of the rules page.

use super::Trait;
use crate::quiz::rules::Rules;
use crate::quiz::{EffectId, Kit};
use crate::text::Lang;
use crate::text::numbers::{PLAYERS, seconds};

texts! {
    title { ru: "Правила", en: "Rules" }
    intro {
        ru: "Отвечайте верно и быстро. Остальное решат стихия, способности и немного удачи.",
        en: "Be right and be quick. Your element, your skills and a little luck do the rest.",
    }
    contents { ru: "Разделы", en: "Contents" }
    phases_title { ru: "Как идёт игра", en: "How a game goes" }
    roles_title { ru: "Роли", en: "Roles" }
    scoring_title { ru: "Очки", en: "Points" }
    streak_title { ru: "Серия и случайный бонус", en: "Streaks and Lucky" }
    elements_title { ru: "Стихии и аватар", en: "Elements and the avatar" }
    elements_intro {
        ru: "Стихию выбирают до старта, на всю игру. Недостаток может сработать при любом исходе, даже при верном ответе. Аватара выбирает жребий: его собственная стихия не действует, а силы ничем не отключить.",
        en: "You pick an element before the start, for the whole game. A drawback can fire whatever happens, even on a correct answer. The avatar is drawn by lot: their own element is set aside, and nothing turns their powers off.",
    }
    skills_title { ru: "Способности", en: "Skills" }
    skills_intro(players, top) {
        ru: "Каждую можно сыграть раз за игру, по одной на вопрос, до или после ответа, пока вопрос открыт. Вор и Туман доступны тем, кто на начало вопроса вне топ-{top}, если в игре хотя бы {players}.",
        en: "Each can be played once a game, one per question, before or after you answer, while the question is open. Thief and Fog are for those outside the top {top} as it opens, in a game of at least {players}.",
    }
    bonuses_title { ru: "Бонусы вопроса", en: "Question bonuses" }
    bonuses_intro {
        ru: "Автор квиза может дать вопросу один или несколько бонусов. Они видны на карточке вопроса и складываются с остальными правилами.",
        en: "A quiz's author can give a question one bonus or several. They show on the question card, and add to the other rules.",
    }
    at_answer { ru: "Считаются сразу", en: "Counted at the answer" }
    at_close { ru: "Считаются при закрытии, от уже набранного", en: "Counted at the close, on what was earned" }
    tips_title { ru: "Ведущему", en: "For hosts" }
    curve(points, time) {
        ru: "Очки за верный ответ на вопрос в {points} с таймером {time}",
        en: "Points for a correct answer to a question worth {points}, with a timer of {time}",
    }
}

// The tables.
texts! {
    ranks_caption { ru: "Звания за серию. Последние три светятся", en: "Streak ranks. The last three glow" }
    in_a_row { ru: "Верных подряд", en: "Right in a row" }
    rank { ru: "Звание", en: "Rank" }
    bonus { ru: "Бонус", en: "Bonus" }
    kits_caption { ru: "Серия и случайный бонус у разных стихий", en: "Streaks and Lucky by element" }
    element { ru: "Стихия", en: "Element" }
    step { ru: "Шаг", en: "Step" }
    cap { ru: "Предел", en: "Cap" }
    lucky { ru: "Случайный бонус", en: "Lucky" }
    boost_caption {
        ru: "Усиление стихий. Недостатки и аватар остаются прежними",
        en: "The element surge. Drawbacks and the avatar stay as they are",
    }
    perk { ru: "Эффект", en: "Perk" }
    usual { ru: "Обычно", en: "Usually" }
    boosted { ru: "С усилением", en: "Boosted" }
    per_player(points) { ru: "+{points} за игрока", en: "+{points} a player" }
    if_last(percent) { ru: "+{percent}% последнему", en: "+{percent}% if last" }
    if_right(percent) { ru: "+{percent}% любому", en: "+{percent}% if right" }
    with_chance(percent, chance) { ru: "+{percent}%, шанс {chance}%", en: "+{percent}%, {chance}% chance" }
    order_caption(players) {
        ru: "Бонусы за место среди верных ответов, когда в игре {players}. Неверные ответы очередь не сдвигают",
        en: "Bonuses by place among the correct answers, in a game of {players}. Wrong answers take no place in the line",
    }
    place { ru: "Место", en: "Place" }
    command { ru: "Что сделать", en: "To" }
    send { ru: "Что отправить", en: "Send" }
}

texts! {
    lobby {
        ru: "Игроки входят по коду, ссылке или QR-коду и выбирают стихию, ведущий назначает призовые места.",
        en: "Players join by a code, a link or a QR code and pick an element, while the host sets the prize places.",
    }
    check_in(time) {
        ru: "На подтверждение участия даётся {time}; если отозвались все, игра начинается раньше. Опоздавшие могут смотреть.",
        en: "Players have {time} to check in, and the game starts sooner once all have. Anyone who misses it, or comes later, can watch.",
    }
    start(time) {
        ru: "За {time} до первого вопроса один из игроков становится аватаром. Стихию больше не поменять.",
        en: "One player becomes the avatar, {time} before the first question. Elements are now fixed.",
    }
    questions {
        ru: "Ответить можно один раз; если верных вариантов несколько, нужны ровно они. Вопрос закрывает таймер или ведущий, и все видят, сколько ответили верно, неверно и воздержались.",
        en: "You answer once; if several options are correct, you need exactly those. The timer or the host closes the question, and everyone sees how many were right, wrong or abstained.",
    }
    finish(share) {
        ru: "Подиум, таблица и призы. Среди тех, кто не занял призового места и верно ответил хотя бы на {share}% вопросов, разыгрывается случайный приз. Если таких нет, нет и его.",
        en: "The podium, the table and the prizes. A random prize is drawn among those outside the prize places who got at least {share}% of the questions right, if there are any.",
    }
    connection {
        ru: "Перезагрузка или обрыв связи не отнимают ни места, ни принятого ответа. Время у всех одно: его считает сервер.",
        en: "A reload or a lost connection costs neither your seat nor an accepted answer. Everyone is timed by the server's clock.",
    }
    player {
        ru: "Отвечает и применяет способности. Свой результат видит сразу, чужие — после закрытия вопроса.",
        en: "Answers and plays skills. Sees their own result at once, and other people's after the close.",
    }
    host {
        ru: "Создаёт игру и переключает вопросы, но не играет. Видит ответы, очки и способности вживую, может удалить участника или прервать игру.",
        en: "Creates the game and moves it along, but does not play. Sees answers, points and skills live, and can remove someone or stop the game.",
    }
    observer {
        ru: "Смотрит игру и видит, кто какую способность сыграл. Отвечать не может.",
        en: "Watches the game and sees who plays which skill. Cannot answer.",
    }
    staff {
        ru: "Может перейти из игроков в зрители и тогда видит то же, что ведущий.",
        en: "Can go from player to observer, and then sees what the host sees.",
    }
    miss {
        ru: "Неверный ответ и пропуск считаются одинаково: очков за скорость нет, а недостаток стихии может сработать.",
        en: "A wrong answer and no answer score alike: no speed points, and your element's drawback can still fire.",
    }
    standings {
        ru: "Места идут по сумме всех начислений, и она может уйти в минус. При равенстве решает номер аккаунта: выше тот, у кого он меньше.",
        en: "Places go by the sum of every effect, which can fall below zero. A tie goes to the lower account number.",
    }
    tip_prizes {
        ru: "Назначьте призовые места в лобби: после старта их не изменить. Если снять все, останется только случайный приз.",
        en: "Set the prize places in the lobby: they are fixed from the start. With none, only the random prize is left.",
    }
    tip_screen {
        ru: "На вашем пульте виден верный ответ. Для проектора откройте в меню «Экран для зала».",
        en: "Your console shows the correct answer. For a projector, open Big screen from the menu.",
    }
    tip_pace {
        ru: "Когда ответили все, вопрос остаётся открытым, чтобы успели сыграть способности. Закройте его сами: пробел нажимает главную кнопку. Игроки могут отвечать цифрами.",
        en: "A question stays open after everyone has answered, so that skills can be played. Close it yourself: Space presses the main button. Players can answer with the number keys.",
    }
    tip_bonuses {
        ru: "Бонусы хороши как приправа: усиление стихий — для финала, потеря стихии — для вопроса с подвохом. Для большого зала выберите сбалансированные правила: в классических Вода и «Порядок верных» растут вместе с ним.",
        en: "Use bonuses as seasoning: the element surge for a final, a lost element for a trick question. For a large room choose the balanced rules: in the classic ones Water and Order of answers grow with it.",
    }
}

pub fn skills_note(lang: Lang, rules: &Rules) -> String {
    skills_intro(lang, PLAYERS.count(lang, rules.skills.attack_min_players), rules.leaders)
}

pub fn phases(lang: Lang, rules: &Rules) -> [Trait; 6] {
    let (check_in_time, start_time) =
        (seconds(lang, rules.check_in_ms), seconds(lang, rules.start_card_ms));
    [
        Trait::new(lang.pick("Лобби", "Lobby"), lobby(lang).into()),
        Trait::new(lang.pick("Перекличка", "Check-in"), check_in(lang, check_in_time)),
        Trait::new(lang.pick("Старт", "Start"), start(lang, start_time)),
        Trait::new(lang.pick("Вопросы", "Questions"), questions(lang).into()),
        Trait::new(lang.pick("Финиш", "Finish"), finish(lang, rules.random_prize_share)),
        Trait::new(lang.pick("Связь", "Connection"), connection(lang).into()),
    ]
}

pub fn roles(lang: Lang) -> [Trait; 4] {
    [
        Trait::new(lang.pick("Игрок", "Player"), player(lang).into()),
        Trait::new(lang.pick("Ведущий", "Host"), host(lang).into()),
        Trait::new(lang.pick("Зритель", "Observer"), observer(lang).into()),
        Trait::new(lang.pick("Админ или менеджер", "Admin or manager"), staff(lang).into()),
    ]
}

pub fn scoring(lang: Lang, rules: &Rules) -> [Trait; 3] {
    [
        Trait::new(EffectId::Speed.name(lang), EffectId::Speed.rule(lang, rules, Kit::Plain)),
        Trait::new(lang.pick("Промах", "A miss"), miss(lang).into()),
        Trait::new(lang.pick("Таблица", "The table"), standings(lang).into()),
    ]
}

pub fn streak_and_lucky(lang: Lang, rules: &Rules) -> [Trait; 2] {
    let rule = |id: EffectId| id.rule(lang, rules, Kit::Plain);
    [
        Trait::new(EffectId::StreakBonus.name(lang), rule(EffectId::StreakBonus)),
        Trait::new(lang.pick("Случайный бонус", "Lucky"), rule(EffectId::LuckyBonus)),
    ]
}

pub fn tips(lang: Lang) -> [Trait; 4] {
    [
        Trait::new(lang.pick("Призы", "Prizes"), tip_prizes(lang).into()),
        Trait::new(lang.pick("Экран для зала", "Big screen"), tip_screen(lang).into()),
        Trait::new(lang.pick("Темп", "Pace"), tip_pace(lang).into()),
        Trait::new(lang.pick("Бонусы", "Bonuses"), tip_bonuses(lang).into()),
    ]
}
