//! What the events' pages share: following a view, and asking for an order's arguments in a sheet.

use std::sync::Arc;

use futures::future::LocalBoxFuture;
use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use stihia_shared::account::UserId;
use stihia_shared::arena::Place;
use stihia_shared::arena::events::text::pages as t;
use stihia_shared::arena::text::island;
use stihia_shared::team::Color;

use super::EVENTS_PATH;
use crate::api::Failure;
use crate::arena::pages::channel::Channel;
use crate::arena::pages::link::Link;
use crate::browser::Erase;
use crate::components::{Icon, Loading, Notice, Submission, css_color, sheet};
use crate::lang;

/// Penalty time and the count of spectators change with no news.
const POLL_MS: u32 = 10_000;

#[derive(Clone)]
pub enum Input {
    Line,
    Number,
    Paragraph,
    /// Each value with its label.
    Choice(Vec<(String, String)>),
    Colors(Vec<Color>),
}

#[derive(Clone)]
pub struct Field {
    label: String,
    input: Input,
    value: String,
    /// What the API calls it in a refusal.
    names: &'static str,
}

impl Field {
    pub fn named(self, names: &'static str) -> Self {
        Self { names, ..self }
    }

    /// For a choice that must not be made by default.
    pub fn unchosen(self) -> Self {
        Self { value: String::new(), ..self }
    }
}

pub fn field(label: impl Into<String>, input: Input, value: impl ToString) -> Field {
    let names = match input {
        Input::Line => "name chest org sector",
        Input::Number => "count minutes row",
        Input::Paragraph => "text",
        Input::Choice(_) | Input::Colors(_) => "mode color",
    };
    Field { label: label.into(), input, value: value.to_string(), names }
}

/// With the first option chosen, unless `value` is another.
pub fn choice(
    label: &str,
    options: impl IntoIterator<Item = (String, String)>,
    value: Option<String>,
) -> Field {
    let options = Vec::from_iter(options);
    let value = value.filter(|value| options.iter().any(|(it, _)| it == value));
    let value = value.or(options.first().map(|(it, _)| it.clone())).unwrap_or_default();
    field(label, Input::Choice(options), value)
}

/// What is no number goes to the server as one out of any range, whose refusal names the range.
pub fn whole_number(typed: &str) -> i64 {
    typed.trim().replace('−', "-").parse().unwrap_or(i32::MIN.into())
}

type Submit =
    Arc<dyn Fn(Vec<String>) -> LocalBoxFuture<'static, Result<(), Failure>> + Send + Sync>;

#[derive(Clone)]
pub struct Form {
    title: &'static str,
    action: &'static str,
    note: Option<String>,
    fields: Vec<Field>,
    submit: Submit,
}

impl Form {
    /// With no fields, it asks for a confirmation.
    pub fn new<const N: usize, T, F: Future<Output = Result<T, Failure>> + 'static>(
        title: &'static str,
        fields: [Field; N],
        call: impl Fn([String; N]) -> F + Send + Sync + 'static,
    ) -> Self {
        let submit: Submit = Arc::new(move |values| {
            let call = call(std::array::from_fn(|at| values[at].clone()));
            Box::pin(async { call.await.map(drop) })
        });
        Self { title, action: title, note: None, fields: fields.into(), submit }
    }

    /// Its button says this in place of the title.
    pub fn acting(self, action: &'static str) -> Self {
        Self { action, ..self }
    }

    pub fn saving(self) -> Self {
        self.acting(t::save(lang()))
    }

    pub fn noting(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }
}

/// The open form is kept here, above the page, so that news does not wipe what is being typed.
#[derive(Clone, Copy)]
pub struct Desk {
    pub channel: Channel,
    pub me: UserId,
    /// `None` for a visitor, who has no character.
    pub link: Option<Link>,
    form: RwSignal<Option<Form>>,
    /// The tag of the team whose set-up is shown, which must outlast a change to it.
    pub unfolded: RwSignal<Option<String>>,
}

impl Desk {
    pub fn new(link: Link) -> Self {
        Self { link: Some(link), ..Self::visitor(link.channel, link.peek(|it| it.me.person.id)) }
    }

    pub fn visitor(channel: Channel, me: UserId) -> Self {
        Self { channel, me, link: None, form: RwSignal::new(None), unfolded: RwSignal::new(None) }
    }

    /// The place that the island's page will show.
    pub fn look_at(self, place: Option<Place>) {
        self.link.inspect(|link| link.looking_at.set(place));
    }

    /// Keeps a view fresh, and builds the page once the first has come.
    pub fn page<T, F>(
        self,
        fetch: impl Fn() -> F + 'static,
        build: impl Fn(Memo<T>) -> AnyView + Send + 'static,
    ) -> AnyView
    where
        T: Clone + PartialEq + Send + Sync + 'static,
        F: Future<Output = Result<T, Failure>> + 'static,
    {
        let (latest, refusal) = (RwSignal::new(None::<T>), RwSignal::new(None));
        self.follow(move || {
            let fetching = fetch();
            async move {
                let fetched = fetching.await.map(|it| latest.set(Some(it)));
                if !fetched.as_ref().is_err_and(Failure::is_passing) {
                    refusal.set(fetched.as_ref().err().map(Failure::text));
                }
                fetched
            }
        });
        let state = Memo::new(move |_| (latest.read().is_some(), refusal.get()));
        let shown = move || match (state.get(), latest.get_untracked()) {
            ((_, Some(message)), _) => dead_end(message),
            (_, Some(first)) => {
                untrack(|| build(Memo::new(move |_| latest.get().unwrap_or_else(|| first.clone()))))
            }
            (_, None) => view! { <Loading /> }.erase(),
        };
        shown.erase()
    }

    pub fn follow<F: Future<Output = Result<(), Failure>> + 'static>(
        self,
        fetch: impl Fn() -> F + 'static,
    ) {
        let channel = self.channel;
        channel.follow(move || channel.character_news.track(), || POLL_MS, fetch);
    }

    pub fn button(self, class: &'static str, icon: &'static str, form: Form) -> AnyView {
        view! { <button class=format!("button {class}") aria-haspopup="dialog" on:click=self.opener(&form)><Icon name=icon />{form.title}</button> }.erase()
    }

    pub fn icon_button(self, icon: &'static str, label: String, form: Form) -> AnyView {
        view! { <button class="icon-button" aria-label=label aria-haspopup="dialog" on:click=self.opener(&form)><Icon name=icon /></button> }.erase()
    }

    /// A line that shows a setting, and opens its form.
    pub fn setting(self, icon: &'static str, value: impl Into<String>, form: Form) -> AnyView {
        view! {
            <button class="menu-item setting" aria-haspopup="dialog" on:click=self.opener(&form)>
                <Icon name=icon />
                <span>{form.title}<small>{value.into()}</small></span>
            </button>
        }
        .erase()
    }

    fn opener(self, form: &Form) -> impl Fn(leptos::ev::MouseEvent) + use<> {
        let form = form.clone();
        move |_| self.form.set(Some(form.clone()))
    }

    pub fn sheet(self) -> AnyView {
        let open = move |form: Form| {
            untrack(|| sheet(form.title, move || self.form.set(None), self.fill_in(form)))
        };
        (move || self.form.get().map(open)).erase()
    }

    fn fill_in(self, Form { action, note, fields, submit, .. }: Form) -> AnyView {
        let submission = Submission::here();
        let values = Vec::from_iter(fields.iter().map(|field| RwSignal::new(field.value.clone())));
        let has_no_choice =
            fields.iter().any(|it| matches!(&it.input, Input::Choice(all) if all.is_empty()));
        let choices =
            fields.iter().zip(&values).filter(|(it, _)| matches!(it.input, Input::Choice(_)));
        let choices =
            Vec::from_iter(choices.filter(|(it, _)| it.value.is_empty()).map(|(_, value)| *value));
        let may_be_blank = fields.iter().any(
            |it| matches!(&it.input, Input::Choice(all) if all.iter().any(|it| it.0.is_empty())),
        );
        let inputs = fields.into_iter().zip(&values).enumerate().map(|(at, (field, &value))| {
            let names = field.names;
            (input(at, field, value), submission.field_error(names))
        });
        let inputs = inputs.collect_view();
        let send = move |event: SubmitEvent| {
            event.prevent_default();
            if !may_be_blank && choices.iter().any(|it| it.read_untracked().is_empty()) {
                return submission.error.set(Some(t::choose_one(lang()).into()));
            }
            let call = submit(values.iter().map(GetUntracked::get_untracked).collect());
            submission.run(async move {
                call.await?;
                self.channel.refresh();
                self.form.set(None);
                Ok(())
            });
        };
        view! {
            <form class="form" novalidate on:submit=send>
                {inputs}
                {note.map(|note| view! { <p class="muted">{note}</p> })}
                <p class="error" role="alert">{submission.error}</p>
                <button class="button primary" disabled=move || has_no_choice || submission.busy.get()>{action}</button>
            </form>
        }
        .erase()
    }
}

fn input(
    at: usize,
    Field { label, input, value: first, .. }: Field,
    value: RwSignal<String>,
) -> AnyView {
    let (id, lang) = (format!("field-{at}"), lang());
    let typed = move |event| value.set(event_target_value(&event));
    let options = |options: Vec<(String, AnyView)>| {
        let option = move |(own, face): (String, AnyView)| {
            let chosen = own.clone();
            view! {
                <button type="button" aria-pressed=move || (*value.read() == own).to_string() on:click=move |_| value.set(chosen.clone())>{face}</button>
            }
        };
        view! {
            <div class="form" role="group" aria-labelledby=id.clone()>
                <span class="label" id=id.clone()>{label.clone()}</span>
                <div class="choices">{options.into_iter().map(option).collect_view()}</div>
            </div>
        }
        .erase()
    };
    let swatch = |color: Color| {
        view! { <i class="swatch" style=("--team", css_color(color)) />{color.name(lang)} }.erase()
    };
    match input {
        Input::Choice(all) => options(all.into_iter().map(|(own, label)| (own, label.erase())).collect()),
        Input::Colors(all) => options(all.into_iter().map(|it| (it.number().to_string(), swatch(it))).collect()),
        Input::Paragraph => view! { <label for=id.clone()>{label}</label><textarea id=id rows="4" on:input=typed>{first}</textarea> }.erase(),
        Input::Line | Input::Number => {
            let kind = if matches!(input, Input::Number) { "number" } else { "text" };
            view! { <label for=id.clone()>{label}</label><input id=id type=kind autocomplete="off" value=first on:input=typed /> }.erase()
        }
    }
}

fn dead_end(message: String) -> AnyView {
    let lang = lang();
    view! { <Notice title=t::events(lang) text=message><a class="button" href=EVENTS_PATH>{t::all_events(lang)}</a></Notice> }.erase()
}

/// The heading of a page below the list, with the way up.
pub fn heading(up: String, title: String, note: String) -> AnyView {
    view! {
        <header class="event-heading">
            <a class="icon-button" href=up aria-label=t::back(lang())><Icon name="arrow" /></a>
            <div><h1>{title}</h1><small>{note}</small></div>
        </header>
    }
    .erase()
}

/// Shows a part of a view, anew only when that part changes.
pub fn part<T: Send + Sync + 'static, P: Clone + PartialEq + Send + Sync + 'static>(
    whole: Memo<T>,
    pick: impl Fn(&T) -> P + Send + Sync + 'static,
    build: impl Fn(P) -> AnyView + Send + 'static,
) -> AnyView {
    let part = Memo::new(move |_| whole.with(&pick));
    (move || {
        let part = part.get();
        untrack(|| build(part))
    })
    .erase()
}

/// Asks for a list's every line, once its first page is not all.
pub fn show_more(
    desk: Desk,
    limit: RwSignal<Option<usize>>,
    [shown, total]: [usize; 2],
) -> Option<AnyView> {
    let more = move |_| {
        limit.set(Some(total));
        desk.channel.refresh();
    };
    let label = island::show_more(lang(), total.saturating_sub(shown));
    (shown < total).then(|| view! { <button class="button" on:click=more>{label}</button> }.erase())
}
