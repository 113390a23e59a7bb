//! Pixel's library, its screenshots and its pictures.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::sync::Arc;

use futures::future::BoxFuture;
use image::{ImageFormat, Rgb, RgbImage};
use stihia_backend::pixel::art::stage_picture;
use stihia_backend::pixel::{groups, scores, shots, stock};
use stihia_backend::storage::Statement;
use stihia_backend::telegram::{GroupAdmins, people};
use stihia_backend::{Call, DEFAULT_QUOTA, Hosting};
use stihia_shared::account::{User, UserId};
use stihia_shared::chat::{ChatId, Venue};
use stihia_shared::pixel::{LibraryError, Puzzle};
use stihia_shared::quiz::wire::Quota;
use stihia_shared::refusal::{ErrorCode, FileProblem, Refusal};
use stihia_shared::text::Lang;

use crate::Site;

const GROUP: ChatId = ChatId(-7);

struct FirstTwo;

impl GroupAdmins for FirstTwo {
    fn has(&self, _: i64, user: UserId) -> BoxFuture<'_, Result<bool, Refusal>> {
        Box::pin(async move { Ok(user.0 <= 2) })
    }

    fn list(&self, _: i64) -> BoxFuture<'_, Option<Vec<UserId>>> {
        Box::pin(async { None })
    }
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let picture = RgbImage::from_fn(width, height, |x, y| {
        Rgb([(x * 255 / width) as u8, (y * 255 / height) as u8, (x % 2 * 200) as u8])
    });
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

impl Site {
    async fn with_pixel(hosting: Hosting) -> Self {
        let site = Self::start(hosting).await;
        site.backend.group_admins.get_or_init(|| Arc::new(FirstTwo));
        site.write([groups::turn_on(Venue { chat: GROUP, topic: Some(5) }, "Club")]).await;
        site
    }

    async fn write(&self, statements: impl IntoIterator<Item = Statement>) {
        self.backend.database().commit(statements.into_iter().collect()).await.unwrap();
    }

    fn member(&self, id: i64) -> Call {
        Call::on_behalf_of(self.backend.clone(), UserId(id), Lang::En)
    }

    async fn shots(&self, by: i64) -> Vec<String> {
        let upload = async || {
            self.member(by).upload_shot(UserId(by), GROUP, png(160, 120)).await.unwrap().id
        };
        vec![upload().await, upload().await]
    }

    async fn add(&self, by: i64, title: &str) -> Result<String, Refusal> {
        Ok(self
            .member(by)
            .save_entry(GROUP, None, vec![title.into()], self.shots(by).await)
            .await?
            .id)
    }

    async fn draw(&self, by: Option<i64>) -> Puzzle {
        stock::draw(self.backend.database(), GROUP, by.map(UserId)).await.unwrap().unwrap()
    }
}

#[tokio::test]
async fn only_admins_keep_a_library_and_each_sees_only_their_own_answers() {
    let site = Site::with_pixel(Hosting::default()).await;
    let id = site.add(1, " Тоторо \n\nтоторо\nTotoro").await.unwrap();
    let entry = async |by| site.member(by).pixel_library(GROUP).await.unwrap().entries.remove(0);
    let content = entry(1).await.content.unwrap();
    assert_eq!(content.titles, ["Тоторо", "Totoro"]);
    assert_eq!((entry(2).await.content, entry(2).await.shot_count), (None, 2));
    assert_eq!(site.member(3).pixel_library(GROUP).await, Err(LibraryError::AdminsOnly.into()));
    assert_eq!(
        site.member(3).delete_entry(GROUP, id.clone()).await,
        Err(LibraryError::AdminsOnly.into())
    );
    assert_eq!(
        site.member(1).pixel_library(ChatId(-8)).await,
        Err(LibraryError::AdminsOnly.into())
    );

    let (own, titles) = (site.shots(2).await, || vec!["Mine".to_owned()]);
    let bad = [
        (Some(id.clone()), titles(), own.clone()),
        (None, titles(), content.shots.clone()),
        (None, titles(), own[..1].into()),
        (None, titles(), vec![own[0].clone(); 2]),
        (None, vec![" ".into()], own.clone()),
    ];
    for (id, titles, shots) in bad {
        assert_eq!(
            site.member(2).save_entry(GROUP, id, titles, shots).await.unwrap_err().code(),
            ErrorCode::Invalid
        );
    }
    assert_eq!(entry(1).await.content.as_ref(), Some(&content));

    let reversed = Vec::from_iter(content.shots.into_iter().rev());
    site.member(1).save_entry(GROUP, Some(id), titles(), reversed.clone()).await.unwrap();
    assert_eq!(site.draw(None).await.shots, reversed);
}

#[tokio::test]
async fn no_entry_comes_twice_until_all_have_and_a_peek_bars_its_peeker() {
    let site = Site::with_pixel(Hosting::default()).await;
    for title in ["A", "B", "C", "D", "E"] {
        site.add(1, title).await.unwrap();
    }
    let mut last = Vec::new();
    for _pass in 0..20 {
        let mut played = BTreeSet::new();
        for _ in 0..5 {
            let puzzle = site.draw(None).await;
            site.write(stock::use_up(GROUP, puzzle.entry.as_ref().unwrap())).await;
            assert_ne!(std::mem::replace(&mut last, puzzle.titles.clone()), puzzle.titles);
            assert!(played.insert(puzzle.titles));
        }
    }
    let peeked = site.draw(Some(3)).await.entry.unwrap();
    site.write([stock::peek(&peeked, UserId(3))]).await;
    for _ in 0..10 {
        let again = site.draw(Some(3)).await;
        assert_eq!(
            (again.entry.unwrap(), again.barred),
            (peeked.clone(), [1, 3].map(UserId).into())
        );
    }
}

#[tokio::test]
async fn whoever_played_an_entry_without_revealing_it_stays_barred() {
    let site = Site::with_pixel(Hosting::default()).await;
    let entry = site.add(1, "A").await.unwrap();
    site.write([vec![stock::peek(&entry, UserId(3))], stock::use_up(GROUP, &entry)].concat()).await;
    assert!(site.draw(Some(4)).await.barred.contains(&UserId(3)));
    assert_eq!(stock::draw(site.backend.database(), GROUP, None).await.unwrap(), None);
    site.write([stock::forget_peeks(&entry)]).await;
    assert_eq!(site.draw(Some(4)).await.barred, [UserId(1)].into());
}

#[tokio::test]
async fn a_screenshot_lasts_while_an_entry_or_a_round_has_it() {
    let site = Site::with_pixel(Hosting::default()).await;
    let (id, loose) = (site.add(1, "A").await.unwrap(), site.shots(1).await.remove(0));
    let [held, other] = <[String; 2]>::try_from(site.draw(None).await.shots).unwrap();
    let kept = async || {
        site.days_pass(3).await;
        let call = site.member(1);
        [
            call.shot(&held).await.is_ok(),
            call.shot(&other).await.is_ok(),
            call.shot(&loose).await.is_ok(),
        ]
    };
    assert_eq!(kept().await, [true, true, false]);
    site.write([shots::hold(&held, GROUP)]).await;
    site.member(2).delete_entry(GROUP, id).await.unwrap();
    assert_eq!(kept().await, [true, false, false]);
    site.write([shots::release(GROUP, site.clock.now())]).await;
    assert_eq!(kept().await, [false; 3]);
}

#[tokio::test]
async fn a_library_stops_at_its_quota() {
    let bytes = 3 * shots::SCREENSHOT.prepare(&png(160, 120)).unwrap().len();
    let site =
        Site::with_pixel(Hosting { quota: Quota { bytes, ..DEFAULT_QUOTA }, ..Hosting::default() })
            .await;
    site.add(1, "A").await.unwrap();
    assert_eq!(site.add(2, "B").await, Err(LibraryError::Full.into()));
}

#[tokio::test]
async fn people_are_known_from_the_games_topic_until_they_delete_their_account() {
    let site = Site::with_pixel(Hosting::default()).await;
    let (database, now) = (site.backend.database(), site.clock.now());
    let user = |id| User { id: UserId(id), name: format!("P{id}") };
    for (id, username, topic) in
        [(1, "Yuki", Some(5)), (2, "elsewhere", None), (3, "yuki", Some(5))]
    {
        site.write(groups::meet_in_topic(&user(id), username, GROUP.0, topic)).await;
        site.write([
            groups::see(UserId(id), GROUP.0, Some(topic), now),
            scores::score(GROUP, UserId(id), id, now + id),
        ])
        .await;
    }
    assert_eq!(people::by_username(database, "YUKI").await.unwrap(), Some(user(3)));
    assert_eq!(people::by_username(database, "elsewhere").await.unwrap(), None);
    assert_eq!(people::by_id(database, UserId(1)).await.unwrap(), Some((user(1), None)));
    assert_eq!(groups::recent_members(database, GROUP, UserId(1), 9).await.unwrap(), [user(3)]);
    assert_eq!(site.member(1).pixel_groups().await.unwrap().groups.len(), 1);
    assert_eq!(site.member(3).pixel_groups().await.unwrap().groups, []);

    site.backend.enrol(&user(3)).await.unwrap();
    site.member(3).delete_account().await.unwrap();
    let leaders = async |since| scores::leaders(database, GROUP, since).await.unwrap();
    assert_eq!(leaders(now + 3).await, [("—".into(), 3)]);
    assert_eq!(leaders(0).await[2], ("P1".into(), 1));
    assert_eq!(groups::of(database, UserId(3)).await.unwrap(), []);
}

#[test]
fn a_stage_picture_is_flat_blocks_of_the_given_width_for_any_shape() {
    for ((width, height), blocks) in
        [((640, 360), 12), ((333, 777), 20), ((500, 100), 72), ((100, 500), 200)]
    {
        let shot = shots::SCREENSHOT.prepare(&png(width, height)).unwrap();
        let picture =
            image::load_from_memory(&stage_picture(&shot, blocks).unwrap()).unwrap().into_luma8();
        let side = picture.width() / width.min(blocks as u32);
        let corner = |x, y| picture.get_pixel(x - x % side, y - y % side).0[0];
        assert!(picture.enumerate_pixels().all(|(x, y, it)| it.0[0].abs_diff(corner(x, y)) <= 2));
        assert!(corner(0, 0) + 100 < corner(picture.width() - 1, picture.height() - 1));
        assert!(side >= 8 && picture.width() + picture.height() <= 10_000);
    }
    for (width, height) in [(99, 99), (1_001, 200)] {
        assert!(matches!(
            shots::SCREENSHOT.prepare(&png(width, height)),
            Err(FileProblem::OddShape { .. })
        ));
    }
}
