//! GIFT, Aiken and the three kinds of JSON.

use serde_json::json;
use stihia_shared::quiz::content::Question;
use stihia_shared::refusal::FileProblem;

use crate::{lines, messages, problem, read};

pub const GIFT: &str = r"// A comment {with=braces}
$CATEGORY: lakes

::Depth:: Which lake is deepest? {=Baikal#1642 m ~Ladoga#Too shallow}

The Volga ends in the {
  ~Black

  =Caspian
} Sea.

Pick the rivers\: {~%50%Ob ~%50%Lena ~%-100%Elbrus ####Elbrus is a peak.}

Ice floats.{T#Look again#Yes}
::Next:: Lead floats.{false}

[html]<p>2 &lt; 3, and 1 \= <b>what</b>?</p>{=one =\{1\} =%50%two}

How many planets?{#8}

Boiling point?{#100:2}

A number from one to four?{#1..4}.

Say something.{}

Match.{=a -> 1 =b -> 2}

Just a remark.
";

pub const AIKEN: &str = "Which lake is deepest?\nA) Ladoga\nB) Baikal\nANSWER: B\n\
А. С. Пушкин родился\nв каком городе?\nА. Тверь\nБ. Псков\nВ. Москва\nОтвет: в\n\n\
No key?\nA. yes\nB. no\n\nLatin letters, Russian key\na) one\nb) two\nc) three\nОТВЕТ: С\n";

#[test]
fn gift() {
    let imported = read(GIFT);
    assert_eq!(
        lines(&imported),
        [
            "Which lake is deepest? | *Baikal | Ladoga",
            "The Volga ends in the _____ Sea. | Black | *Caspian",
            "Multiple: Pick the rivers: | *Ob | *Lena | Elbrus",
            "TrueFalse: Ice floats. | *True | False",
            "TrueFalse: Lead floats. | True | *False",
            "Text: 2 < 3, and 1 = what? | one | {1}",
            "Number: How many planets? | 8",
            "Number: Boiling point? | 100 ± 2",
            "Number: A number from one to four? | 2.5 ± 1.5",
            "Match: Match. | a | b",
        ]
    );
    let explanations = [0, 2].map(|index| imported.quiz.questions[index].explanation.as_str());
    assert_eq!(explanations, ["1642 m", "Elbrus is a peak."]);
    let notes = Vec::from_iter(imported.notes.iter().map(|it| (it.row, it.skipped)));
    assert_eq!(notes, [(4, false), (14, false), (17, false), (25, true), (29, true)]);
    assert_eq!(imported.quiz.questions[9].matches, ["1", "2"]);
}

#[test]
fn aiken() {
    let imported = read(AIKEN);
    assert_eq!(
        lines(&imported),
        [
            "Which lake is deepest? | Ladoga | *Baikal",
            "А. С. Пушкин родился\nв каком городе? | Тверь | Псков | *Москва",
            "Latin letters, Russian key | one | two | *three",
        ]
    );
    assert_eq!(
        messages(&imported, true),
        ["Line 12: it has no “Answer:” line, no marked option and no key at the end."]
    );
}

#[test]
fn open_trivia_is_decoded_and_mixed() {
    let trivia = |n| json!({"question": format!("&quot;Caf&eacute;&quot; {n}"), "correct_answer": "R&amp;B", "incorrect_answers": ["a", "b", "c"]});
    let mut results = Vec::from_iter((0..12).map(trivia));
    results.push(json!({"type": "boolean", "question": "Wet?", "correct_answer": "False", "incorrect_answers": ["True"]}));
    let imported = read(json!({"response_code": 0, "results": results}).to_string());
    let (mixed, last) = (&imported.quiz.questions[..12], &lines(&imported)[12]);
    assert_eq!(
        (mixed[0].text.as_str(), last.as_str()),
        ("\"Café\" 0", "TrueFalse: Wet? | True | *False")
    );
    assert!(mixed.iter().all(|question| Question::from(question.clone()).key_texts() == ["R&B"]));
    assert!(mixed.iter().any(|question| question.correct != mixed[0].correct));
}

#[test]
fn razzia() {
    let imported = read(
        json!({"subject": "Numbers", "questions": [
            {"question": "Even?", "answers": [2, 3, 4], "solutions": [0, 2], "time": 15},
            {"question": "Odd?", "answers": ["2", "3"], "solution": 1, "media": {"url": "https://example.org/3.png"}},
            {"question": "Broken?", "answers": "none"},
        ]})
        .to_string(),
    );
    assert_eq!(lines(&imported), ["Even? | *2 | 3 | *4", "Odd? | 2 | *3"]);
    assert_eq!((imported.quiz.title.as_str(), imported.quiz.questions[0].time_s), ("Numbers", 15));
    assert!(messages(&imported, false)[0].contains("example.org/3.png"));
    assert_eq!(messages(&imported, true), ["Question 3: answers — this value cannot be read."]);
}

#[test]
fn broken_json_says_where() {
    let broken = "{\"title\": \"x\",\n\"questions\": [}";
    assert_eq!(problem(broken), FileProblem::BadJson { line: 2, column: 15 });
    assert_eq!(problem("Here it is:\n{\"title\": \"x\"}"), FileProblem::UnknownForm);
}

#[test]
fn gift_as_people_type_it() {
    let imported = read(
        "One? {=a ~b}\nTwo? {=c ~d} // easy\n\nА. Блок — поэт.\nОтвет: одно слово {Верно}\n\n[html]10<sup>3</sup>? {#1,000}\n\nA {=x ~y} and {=z ~w}.",
    );
    assert_eq!(
        lines(&imported),
        [
            "One? | *a | b",
            "Two? | *c | d",
            "TrueFalse: А. Блок — поэт. Ответ: одно слово | *Правда | Ложь",
            "Number: 10³? | 1000"
        ]
    );
    assert!(
        messages(&imported, false)[0].contains("was read as 1000")
            && messages(&imported, true)[0].contains("several blocks")
    );
}

#[test]
fn aiken_as_people_type_it() {
    let imported = read(
        "Квиз о небе\n\n\
         1. Верны ли суждения?\nА. Солнце — звезда.\nБ. Луна плоская.\nа) только А б) только Б\nв) оба\nОтвет - а) только А\nПояснение: Луна круглая.\n\n\
         2. Сколько?\n\n1) 1.5\n2) два\nс лишним\nОтветы: 1, 2\n\n\
         Language?\nA) C\nB) D\nC) Go\nANSWER: A) C",
    );
    assert_eq!(
        lines(&imported),
        [
            "Верны ли суждения?\nА. Солнце — звезда.\nБ. Луна плоская. | *только А | только Б | оба",
            "Сколько? | *1.5 | *два с лишним",
            "Language? | *C | D | Go",
        ]
    );
    assert_eq!(imported.quiz.questions[0].explanation, "Луна круглая.");
    assert_eq!(Vec::from_iter(imported.notes.iter().map(|it| (it.row, it.skipped))), [(11, false)]);
    assert_eq!(imported.quiz.title, "Квиз о небе");
}

#[test]
fn json_written_by_hand_loses_its_blank_options_and_not_its_question() {
    let imported = read(
        json!({"title": "Lakes", "questions": [
            {"text": "Deepest?", "options": ["Ladoga", "", "Baikal", ""], "correct": [2]},
            {"text": "No key?", "options": ["a", "b"]},
            {"options": ["a", "b"]},
            {"text": "How long?", "time_s": "long"},
        ]})
        .to_string(),
    );
    assert_eq!(lines(&imported), ["Deepest? | Ladoga | *Baikal"]);
    assert_eq!(messages(&imported, false), ["Question 1: blank options are left out."]);
    assert_eq!(
        messages(&imported, true),
        [
            "Question 2: correct — mark the correct option.",
            "Question 3: the entry lacks a question's text or its answers.",
            "Question 4: time — this value cannot be read.",
        ]
    );
}

#[test]
fn a_chat_assistant_s_json_reads_in_its_fence_and_in_its_own_shape() {
    let shapes = [
        json!([{"question": "Lake?", "options": ["Ob", "Baikal", "Lena"], "answer": "Baikal"}]),
        json!({"quiz": [{"question": "Lake?", "options": ["Ob", "Baikal", "Lena"], "correctIndex": 1}]}),
        json!({"questions": [{"text": "Lake?", "options": ["Ob", "Baikal", "Lena"], "correct": 1}]}),
        json!([{"question": "Lake?", "options": {"A": "Ob", "B": "Baikal", "C": "Lena"}, "correct_answer": "B"}]),
        json!([{"вопрос": "Lake?", "варианты": ["А) Ob", "Б) Baikal", "В) Lena"], "правильный_ответ": "Б"}]),
        json!([{"question": "Lake?", "answers": [{"text": "Ob"}, {"text": "Baikal", "is_correct": true}, {"text": "Lena", "is_correct": false}]}]),
        json!({"title": "T", "questions": [{"text": "Lake?", "options": ["Ob", "Baikal", "Lena"], "correct": [1]}]}),
    ];
    for shape in shapes {
        let reply =
            format!("Here is your quiz:\n\n```json\n{shape:#}\n```\nEnjoy, and ask for more!");
        assert_eq!(lines(&read(reply)), ["Lake? | Ob | *Baikal | Lena"], "{shape}");
    }
    let rounds = json!({"rounds": [{"name": "Water", "questions": [{"question": "Lake?", "answer": ["Baikal", "Baykal"]}]}]});
    assert_eq!(lines(&read(rounds.to_string())), ["Round: Water", "Text: Lake? | Baikal | Baykal"]);
}
