//! `/event …`: reads the command, makes the call that a page would make, and words its reply.

use stihia_backend::telegram::{Press, Wording, people};
use stihia_backend::{Call, Organised};
use stihia_shared::Millis;
use stihia_shared::account::{User, UserId};
use stihia_shared::arena::EventId;
use stihia_shared::arena::events::text::pages::in_form_words;
use stihia_shared::arena::events::text::telegram as t;
use stihia_shared::arena::events::typed::{self, Request};
use stihia_shared::arena::events::wire::EventView;
use stihia_shared::arena::events::{AssetOrder, EventOrder, Named, Order, same_name};
use stihia_shared::refusal::Refusal;
use stihia_shared::text::Lang;
use stihia_shared::text::markup::{bold, plain};

use crate::BotError;
use crate::update::{HandlerResult, Said, UpdateContext};

/// A reply in either language, and the event that its button opens.
struct Reply {
    event: Option<EventId>,
    html: Box<dyn Fn(Lang) -> String + Send + Sync>,
}

impl Reply {
    fn new(event: Option<EventId>, html: impl Fn(Lang) -> String + Send + Sync + 'static) -> Self {
        Self { event, html: Box::new(html) }
    }

    fn wording(&self, lang: Lang) -> Wording {
        let label = if self.event.is_some() { t::open(lang) } else { t::open_list(lang) };
        Wording::from((self.html)(lang))
            .button(label, Press::OpenApp { start: t::start(self.event) })
    }
}

pub async fn hear(cx: UpdateContext<'_>, said: &Said, by: &User, typed: &str) -> HandlerResult {
    let request = match typed::read(typed, said.replied_to.as_ref().map(|user| user.id)) {
        Ok(request) => request,
        Err(meant) => return cx.reply(said, |lang| t::usage(lang, &meant)).await,
    };
    match obey(cx, said, by.id, request).await {
        Err(BotError::Refused(refusal)) if refusal != Refusal::Unavailable => {
            let reply =
                Reply::new(None, move |lang| plain(&in_form_words(lang, &refusal.message(lang))));
            cx.reply(said, |lang| reply.wording(lang)).await
        }
        outcome => outcome,
    }
}

async fn obey(cx: UpdateContext<'_>, said: &Said, by: UserId, request: Request) -> HandlerResult {
    let call = Call::on_behalf_of(cx.bot.backend.clone(), by, cx.chat.lang);
    let (listed, now) = (Some(t::LISTED), cx.bot.now());
    let reply = match request {
        Request::Order(Order::Event(event, EventOrder::Bind(None)))
            if cx.chat.id.is_group() && cx.is_admin(by).await? =>
        {
            return give(cx, said, &call, by, Order::Event(event, EventOrder::Hush(cx.chat.id)))
                .await;
        }
        Request::Order(order) => return give(cx, said, &call, by, order).await,
        Request::BindHere(event) if cx.chat.id.is_group() && cx.is_admin(by).await? => {
            let order = Order::Event(event, EventOrder::Bind(Some(cx.cue(said).venue)));
            return give(cx, said, &call, by, order).await;
        }
        Request::BindHere(event) => {
            Reply::new(Some(event), |lang| t::chat_admins_only(lang).into())
        }
        Request::Help => Reply::new(None, t::all_commands),
        Request::Colors => Reply::new(None, t::colors),
        Request::List { mine } => {
            let list = call.event_list(Some(mine), None, listed).await?;
            Reply::new(None, move |lang| t::events(lang, &list))
        }
        Request::Check(event) => {
            let view = call.event_get(event.into()).await?;
            Reply::new(Some(event), move |lang| t::overview(lang, &view))
        }
        Request::Applications(event) => {
            let (view, all) =
                (call.event_get(event.into()).await?, call.event_requests(event.into()).await?);
            Reply::new(Some(event), move |lang| t::members(lang, &view, &all.roster))
        }
        Request::Members(event, tag) => {
            let (view, all) = (
                call.event_get(event.into()).await?,
                call.event_team_list(event.into(), tag).await?,
            );
            Reply::new(Some(event), move |lang| t::members(lang, &view, &all.roster))
        }
        Request::Scoreboard(event, tag) => {
            let board = call.event_scoreboard(event.into(), tag, None).await?;
            Reply::new(Some(event), move |lang| t::scoreboard(lang, &board, now))
        }
        Request::Info(event, number) => {
            let (history, zone) = (
                call.event_info(event.into(), number, None, listed).await?,
                call.island_zone().await?,
            );
            Reply::new(Some(event), move |lang| match (number, &history.tournaments[..]) {
                (Some(_), [whole]) => t::record(lang, whole, &zone),
                _ => t::history(lang, &history, &zone),
            })
        }
        Request::Stat(mut who) => {
            identify(cx, said, who.as_mut()).await?;
            let (career, zone) =
                (call.event_stat(who, None, listed).await?, call.island_zone().await?);
            Reply::new(None, move |lang| t::career(lang, &career, &zone))
        }
        Request::Chest(name) => {
            let chest = call.event_chest_info(name).await?;
            Reply::new(None, move |lang| t::chest(lang, &chest))
        }
        Request::Assets => {
            let assets = call.event_assets().await?;
            Reply::new(None, move |lang| t::assets(lang, &assets))
        }
    };
    cx.reply(said, |lang| reply.wording(lang)).await
}

/// The order and the end of its update are one commit, so a crash can lose the reply but never
/// repeat the order.
async fn give(
    cx: UpdateContext<'_>,
    said: &Said,
    call: &Call,
    by: UserId,
    mut order: Order,
) -> HandlerResult {
    identify(cx, said, order.named_mut()).await?;
    let mut organised = Organised::Removed;
    let (given, seen) = (order.clone(), &mut organised);
    let commit = |extra| async move { call.organise(given, extra).await.map(|it| *seen = it) };
    let handled = cx.finish_in(Vec::new(), commit).await?;
    let (now, by) = (cx.bot.now(), cx.bot.backend.account_of(by).await?);
    let reply = match organised {
        Organised::Removed => Reply::new(None, |lang| t::done(lang).into()),
        Organised::Event(view) => {
            Reply::new(Some(view.card.event), move |lang| about_event(lang, &order, &view, by, now))
        }
        Organised::Assets(assets) => Reply::new(None, move |lang| {
            let chest = assets.chests.iter().find(|it| match &order {
                Order::Assets(AssetOrder::Put { chest, .. } | AssetOrder::Take { chest, .. }) => {
                    same_name(&it.name, chest)
                }
                _ => false,
            });
            let state = chest.map_or_else(|| t::assets(lang, &assets), |it| t::chest(lang, it));
            format!("{}\n\n{state}", t::done(lang))
        }),
    };
    cx.bot.database().commit(cx.answer(said, |lang| reply.wording(lang))).await?;
    Ok(handled)
}

fn about_event(lang: Lang, order: &Order, view: &EventView, by: UserId, now: Millis) -> String {
    use EventOrder::{Apply, Disqualify, Start, Win, Withdraw};

    let (name, is_in) =
        (bold(&view.card.name), view.roster.iter().any(|it| it.user.id == by && it.accepted));
    match (order, &view.board) {
        (Order::Create { .. }, _) => t::created(lang, name, view.card.event),
        (Order::Event(_, Apply(_)), _) if is_in => t::already_in(lang, name),
        (Order::Event(_, Apply(_)), _) => t::applied(lang, name),
        (Order::Event(_, Withdraw), _) => t::withdrawn(lang, name),
        (Order::Event(_, Start { .. } | Win(_) | Disqualify(_)), Some(board)) => {
            t::scoreboard(lang, board, now)
        }
        _ => format!("{}\n\n{}", t::done(lang), t::overview(lang, view)),
    }
}

/// Telegram knows better than a name who is meant by a mention.
async fn identify(
    cx: UpdateContext<'_>,
    said: &Said,
    who: Option<&mut Named>,
) -> Result<(), BotError> {
    let Some(who) = who else { return Ok(()) };
    let known = match &*who {
        Named::Typed(typed) if typed.starts_with('@') => {
            people::by_username(cx.bot.database(), &typed[1..]).await?
        }
        _ => None,
    };
    let by_id = match &*who {
        Named::Id(person) => Some(*person),
        Named::Typed(typed) => typed.parse().ok().map(UserId),
    };
    let mentioned = known.as_ref().or(said.mentioned.as_ref()).map(|person| person.id);
    if let Some(person) = mentioned.or(by_id) {
        let account = cx.bot.backend.account_of(person).await?;
        // Digits that are nobody's Telegram id may be a name or a tag.
        if mentioned.is_some() || account != person {
            *who = Named::Id(account);
        }
    }
    Ok(())
}
