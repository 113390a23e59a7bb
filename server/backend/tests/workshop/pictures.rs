//! Uploading pictures, and how long they are kept.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use stihia_backend::{Hosting, Hosts};
use stihia_shared::quiz::content::{Picture, QuizDraft};
use stihia_shared::quiz::wire::Quota;
use stihia_shared::refusal::{ErrorCode, FileProblem, Refusal};

use crate::{Site, key_of, quiz, save};

/// TIFF data with one tag, "turn right", and then a place that must not get out.
const EXIF: &[u8] =
    b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0Secret Street 5";

pub fn clear_png() -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbaImage::new(8, 8).write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

pub fn covered(picture: &Picture) -> QuizDraft {
    QuizDraft { cover: Some(picture.clone()), ..quiz("Lakes") }
}

#[tokio::test]
async fn a_photo_is_turned_upright_made_smaller_and_stripped() {
    let site = Site::start(Hosting::default()).await;
    let (host, id) = site.guest("Host").await;
    let sideways = RgbImage::from_fn(1_600, 200, |x, _| Rgb([if x < 800 { 255 } else { 0 }, 0, 0]));
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photo);
    encoder.set_exif_metadata(EXIF.into()).unwrap();
    encoder.encode_image(&sideways).unwrap();

    let stored = host.picture(&host.upload_picture(id, photo).await.unwrap().id).await.unwrap();
    assert!(!stored.windows(4).any(|bytes| bytes == b"Exif" || bytes == b"Secr"));
    let upright = image::load_from_memory(&stored).unwrap().to_rgb8();
    assert_eq!(upright.dimensions(), (160, 1_280));
    assert!(upright.get_pixel(80, 10)[0] > 200 && upright.get_pixel(80, 1_270)[0] < 50);

    let clear =
        host.picture(&host.upload_picture(id, clear_png()).await.unwrap().id).await.unwrap();
    assert_eq!(image::load_from_memory(&clear).unwrap().to_rgb8().get_pixel(0, 0).0, [255; 3]);
}

#[tokio::test]
async fn a_bomb_and_a_file_that_is_no_picture_are_refused() {
    let site = Site::start(Hosting::default()).await;
    let (host, id) = site.guest("Host").await;
    let mut bomb = Vec::new();
    JpegEncoder::new(&mut bomb).encode_image(&RgbImage::new(8, 8)).unwrap();
    let size = bomb.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap() + 5;
    bomb[size..size + 4].copy_from_slice(&[0x3A, 0x98, 0x3A, 0x98]);
    assert_eq!(
        host.upload_picture(id, bomb).await,
        Err(FileProblem::TooManyPixels { max_megapixels: 52 }.into())
    );
    for file in [b"<svg onload='alert(1)'/>".into(), clear_png()[..40].to_vec(), Vec::new()] {
        assert_eq!(host.upload_picture(id, file).await, Err(FileProblem::NotAPicture.into()));
    }
}

#[tokio::test]
async fn a_picture_lives_while_a_quiz_a_copy_or_a_running_game_shows_it() {
    let site = Site::start(Hosting::default()).await;
    let ((host, id), (other, _)) = (site.guest("Host").await, site.guest("Other").await);
    let (shown, unused) = (
        host.upload_picture(id, clear_png()).await.unwrap(),
        host.upload_picture(id, clear_png()).await.unwrap(),
    );
    let original = save(&host, covered(&shown)).await;
    site.days_pass(8).await;
    assert_eq!(other.picture(&unused.id).await, Err(Refusal::NoSuchLink));
    assert_eq!(
        host.save_quiz(covered(&unused), None, None, None).await.unwrap_err().code(),
        ErrorCode::Invalid
    );

    let copy =
        other.copy_quiz(key_of(&host.share_quiz(original).await.unwrap().url)).await.unwrap().id;
    host.delete_account().await.unwrap();
    let game = other.create_game(copy.clone(), None, None, None, None).await.unwrap().game;
    other.save_quiz(quiz("Bare"), Some(copy), None, None).await.unwrap();
    site.days_pass(1).await;
    other.picture(&shown.id).await.unwrap();
    other.abort(game, None, None).await.unwrap();
    site.days_pass(1).await;
    assert_eq!(other.picture(&shown.id).await, Err(Refusal::NoSuchLink));
}

#[tokio::test]
async fn pictures_count_once_toward_the_quota_and_stop_counting_when_removed() {
    let site = Site::start(Hosting {
        hosts: Hosts::Anyone,
        quota: Quota { quizzes: 9, bytes: 1_200 },
        ..Hosting::default()
    })
    .await;
    let (host, id) = site.guest("Host").await;
    let picture = host.upload_picture(id, clear_png()).await.unwrap();
    let quizzes = [save(&host, covered(&picture)).await, save(&host, covered(&picture)).await];
    assert_eq!(
        host.upload_picture(id, clear_png()).await,
        Err(Refusal::OutOfSpace { max_bytes: 1_200 })
    );
    site.clock.skip(1_000);
    for stored in quizzes {
        host.save_quiz(quiz("Bare"), Some(stored), None, None).await.unwrap();
    }
    site.clock.skip(1_000);
    let next = host.upload_picture(id, clear_png()).await.unwrap();
    host.picture(&next.id).await.unwrap();
    assert_eq!(host.picture(&picture.id).await, Err(Refusal::NoSuchLink));
}

#[tokio::test]
async fn a_damaged_picture_is_shown_or_refused_but_crashes_no_decoder() {
    let site = Site::start(Hosting::default()).await;
    let (host, id) = site.guest("Host").await;
    let drawing = RgbImage::from_fn(16, 16, |x, y| Rgb([x as u8 * 16, y as u8 * 16, 0]));
    let mut chance = StdRng::seed_from_u64(0x57_1A1A);
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif] {
        let mut whole = Cursor::new(Vec::new());
        drawing.write_to(&mut whole, format).unwrap();
        host.upload_picture(id, whole.get_ref().clone()).await.unwrap();
        for _ in 0..60 {
            let mut file = whole.get_ref().clone();
            let at = chance.random_range(0..file.len());
            file[at] = chance.random();
            let refusal = host.upload_picture(id, file).await.err();
            assert!(refusal.is_none_or(|it| it.code() == ErrorCode::Invalid), "{format:?} at {at}");
        }
    }
}
