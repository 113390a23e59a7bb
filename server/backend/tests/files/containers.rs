//! Word documents, SIGame packs, Moodle's XML and archives, with the media inside them.

use std::io::Cursor;

use stihia_backend::import::Request;
use stihia_shared::quiz::content::Kind;
use stihia_shared::refusal::FileProblem;
use stihia_shared::text::Lang;

use crate::{guesses, lines, messages, problem, read, zipped};

pub const WORD_BODY: &str = r#"<w:p><w:r><w:t>Тур 1</w:t></w:r></w:p>
<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>Сколь</w:t></w:r><w:del><w:r><w:t>нет</w:t></w:r></w:del><w:r><w:t>ко в м</w:t></w:r><w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:t>3</w:t></w:r><w:r><w:t xml:space="preserve"> литров?</w:t></w:r></w:p>
<w:p><w:r><w:drawing><w:blip w:embed="one"/></w:drawing></w:r></w:p>
<w:p><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>100</w:t></w:r></w:p>
<w:p><w:pPr><w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:rPr><w:b/></w:rPr><w:t>1000</w:t></w:r></w:p>
<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>Река?</w:t><w:br/><w:t>Ответ: Обь.</w:t></w:r></w:p>"#;

pub const SIQ: &str = r#"<?xml version="1.0"?><package name="Пакет" version="5"><rounds><round name="1"><themes>
<theme name="Мелодии"><questions>
<question price="100"><params><param name="question"><item type="audio" isRef="True">моя песня.mp3</item></param><param name="answer"><item type="image">a.png</item></param></params><right><answer>Катюша</answer><answer>Песня, про Катюшу</answer></right><wrong><answer>Калинка</answer></wrong></question>
<question price="200" type="stake"><info><comments>Их семь.</comments></info><params><param name="question"><item>Нота?</item></param><param name="answerType">select</param><param name="answerOptions"><param name="A"><item>Ду</item></param><param name="B"><item>Ре</item></param></param></params><right><answer>B</answer></right></question>
</questions></theme>
<theme name="Старое"><questions><question price="300"><scenario><atom>Кто это?</atom><atom type="image">@gone.png</atom><atom type="marker"/><atom>Это кот.</atom></scenario><right><answer>Кот</answer></right></question>
<question price="400"><right><answer/></right></question></questions></theme></themes></round></rounds></package>"#;

pub const MOODLE: &str = r#"<?xml version="1.0"?><quiz><question type="category"/>
<question type="multichoice"><questiontext format="html"><text><![CDATA[<p>CO<sub>2</sub>?<img src="@@PLUGINFILE@@/a%20b.png"></p>]]></text><file name="a b.png" encoding="base64">cGljdHVyZQ==</file></questiontext>
<generalfeedback><text>We breathe it out.</text></generalfeedback><answer fraction="100"><text>Gas</text></answer><answer fraction="0"><text>Metal</text></answer></question>
<question type="truefalse"><questiontext><text>Ice sinks.</text></questiontext><answer fraction="0"><text>true</text></answer><answer fraction="100"><text>false</text></answer></question>
<question type="shortanswer"><questiontext><text>Lake?</text></questiontext><answer fraction="100"><text>Baikal</text></answer></question>
<question type="numerical"><questiontext><text>Pi?</text></questiontext><answer fraction="100"><text>3.14</text><tolerance>0.01</tolerance></answer></question>
<question type="matching"><questiontext><text>Match.</text></questiontext><subquestion><text>a</text><answer><text>1</text></answer></subquestion><subquestion><text>b</text><answer><text>2</text></answer></subquestion></question>
<question type="essay"><questiontext><text>Why?</text></questiontext></question></quiz>"#;

pub fn docx(body: &str) -> Vec<u8> {
    let level = |depth, format, text| {
        format!(
            r#"<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{format}"/><w:lvlText w:val="{text}"/></w:lvl>"#
        )
    };
    let numbering = format!(
        r#"<w:numbering xmlns:w="w"><w:abstractNum w:abstractNumId="7">{}{}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num></w:numbering>"#,
        level(0, "decimal", "%1."),
        level(1, "russianLower", "%2)"),
    );
    zipped(&[
        (
            "word/document.xml",
            format!(r#"<w:document xmlns:w="w"><w:body>{body}</w:body></w:document>"#).as_bytes(),
        ),
        ("word/numbering.xml", numbering.as_bytes()),
        (
            "word/_rels/document.xml.rels",
            br#"<Relationships><Relationship Id="one" Target="media/image1.png"/></Relationships>"#,
        ),
        ("word/media/image1.png", b"picture"),
    ])
}

/// What is in the files that the questions show, in their order.
fn unpacked(file: &[u8]) -> Result<Vec<String>, FileProblem> {
    let (request, folder) = (
        Request { name: String::new(), lang: Lang::En, layouts: Vec::new() },
        tempfile::tempdir().unwrap(),
    );
    let (imported, attachments) =
        stihia_backend::import::read(Cursor::new(file.to_vec()), &request)?;
    let attached = attachments.unpack(folder.path(), file.len() as u64)?;
    let content = |id| {
        std::fs::read_to_string(
            attached.iter().find(|it| it.id() == id).unwrap().path(folder.path()),
        )
        .unwrap()
    };
    Ok(imported.quiz.media_ids().map(content).collect())
}

#[test]
fn word_with_its_automatic_numbers_bold_key_and_picture() {
    let imported = read(docx(WORD_BODY));
    assert_eq!(
        lines(&imported),
        ["Round: Тур 1", "Сколько в м³ литров? | 100 | *1000", "Text: Река? | Обь"]
    );
    assert!(guesses(&imported).contains("highlighted"));
    assert_eq!(unpacked(&docx(WORD_BODY)).unwrap(), ["picture"]);
}

#[test]
fn a_table_in_word_is_a_table_or_a_key() {
    let paragraph = |text: &str| format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>");
    let row = |cells: &str| {
        format!(
            "<w:tr>{}</w:tr>",
            String::from_iter(cells.split(';').map(|it| format!("<w:tc>{}</w:tc>", paragraph(it))))
        )
    };
    let table = |rows: &[&str]| {
        format!("<w:tbl>{}</w:tbl>", String::from_iter(rows.iter().copied().map(row)))
    };
    let headed = read(docx(&(paragraph("Раунд 2") + &table(&["Вопрос;Ответ", "Река?;Обь"]))));
    assert_eq!(lines(&headed), ["Round: Раунд 2", "Text: Река? | Обь"]);
    assert!(messages(&headed, false)[0].contains("found no place"));
    let test = ["1. Раз?", "а) x б) y", "2. Два?", "а) x б) y"].map(paragraph).concat();
    let keyed =
        |test: &str, key| lines(&read(docx(&[test, &paragraph("Ключ"), &table(key)].concat())));
    let meant = ["Раз? | x | *y", "Два? | *x | y"];
    assert_eq!(keyed(&test, &["Вопрос;1;2", "Ответ;б;а"]), meant);
    assert_eq!(keyed(&test, &["№;Ответ", "1;б", "2;а"]), meant);
    let variants = ["1 вариант", "2 вариант"].map(|it| paragraph(it) + &test).concat();
    for key in [
        &["№;1;2", "Вариант 1;б;а", "Вариант 2;а;б"],
        &["№;I вариант;II вариант", "1;б;а", "2;а;б"],
        &["Вариант;1;2", "1;б;а", "2;а;б"],
    ] {
        let read = keyed(&variants, key);
        assert_eq!(read[1..3], meant);
        assert_eq!(read[3..], ["Round: 2 вариант", "Раз? | *x | y", "Два? | x | *y"]);
    }
}

#[test]
fn sigame() {
    let pack = zipped(&[
        ("content.xml", SIQ.as_bytes()),
        ("Audio/%D0%BC%D0%BE%D1%8F%20%D0%BF%D0%B5%D1%81%D0%BD%D1%8F.mp3", b"song"),
        ("Images/a.png", b"picture"),
    ]);
    let imported = read(&pack);
    assert_eq!(
        lines(&imported),
        [
            "Round: Round 1",
            "Slide: Theme: Мелодии",
            "Text: Theme: Мелодии | Катюша | Песня, про Катюшу",
            "Нота? | Ду | *Ре",
            "Slide: Theme: Старое",
            "Text: Кто это? | Кот"
        ]
    );
    let [_, _, song, stake, _, old] = &imported.quiz.questions[..] else { panic!() };
    assert!(song.clip.is_some() && song.reveal_picture.is_some() && stake.wager);
    assert_eq!(
        (song.points, &*song.notes, &*stake.topic, &*old.explanation),
        (100, "Not accepted: Калинка", "Мелодии", "Это кот.")
    );
    assert_eq!(messages(&imported, true), ["Старое, 400: no correct answer is given."]);
    assert!(messages(&imported, false)[0].contains("gone.png"));
    assert_eq!(unpacked(&pack).unwrap(), ["picture", "song"]);
}

#[test]
fn moodle() {
    let imported = read(MOODLE);
    assert_eq!(
        lines(&imported),
        [
            "CO₂? | *Gas | Metal",
            "TrueFalse: Ice sinks. | True | *False",
            "Text: Lake? | Baikal",
            "Number: Pi? | 3.14 ± 0.01",
            "Match: Match. | a | b"
        ]
    );
    assert_eq!(
        (messages(&imported, true).len(), imported.quiz.questions[4].kind),
        (1, Kind::Match)
    );
    assert_eq!(unpacked(MOODLE.as_bytes()).unwrap(), ["picture"]);
}

#[test]
fn an_archive_holds_questions_beside_their_pictures() {
    let files = [
        ("тест/a.txt", "# Кто?\n@ files\\1.JPG\n+ Кот\n- Пёс".as_bytes()),
        ("тест/files/1.jpg", b"cat"),
        ("тест/b.txt", b""),
    ];
    assert_eq!(unpacked(&zipped(&files)).unwrap(), ["cat"]);
    assert_eq!(
        messages(&read(zipped(&files)), false),
        ["These files of the archive were not read: тест/b.txt."]
    );
    assert_eq!(problem(zipped(&[("again.txt", &zipped(&files))])), FileProblem::OtherFormat);
    let bomb = zipped(&[files[0], ("1.jpg", &vec![0; 41 << 20])]);
    assert!(matches!(unpacked(&bomb), Err(FileProblem::UnpacksTooLarge { .. })));
}

#[test]
fn word_s_equations_struck_text_and_a_bold_option_inside_a_line() {
    let run =
        |style: &str, text: &str| format!("<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>");
    let sum = format!(
        "<f><num>{}</num><den>{}</den></f>{}<rad><deg/><e>{}</e></rad>",
        run("", "1"),
        run("", "2"),
        run("", "+"),
        run("", "16")
    );
    let options =
        [run("", "а) "), run("<w:strike/>", "5"), run("", "4 "), run("<w:b/>", "б) 4,5")].concat();
    let imported =
        read(docx(&format!("<w:p>{}{sum}</w:p><w:p>{options}</w:p>", run("", "1. Найдите "))));
    assert_eq!(lines(&imported), ["Найдите 1/2+√16 | 4 | *4,5"]);
}
