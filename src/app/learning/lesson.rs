//! The lessons, as `assets/lessons` has them.

use std::sync::LazyLock;

use toml_edit::{DocumentMut, Item, Table};

use crate::record::read_move;
use crate::rules::{GameKind, Move, Position, Square, Variant};
use crate::text::Lang;

/// A small board that teaches one thing by having it done.
pub(in crate::app) struct Lesson {
    /// What the progress calls it.
    pub(in crate::app) id: String,
    pub(in crate::app) start: Position,
    pub(in crate::app) title: Text,
    pub(in crate::app) text: Text,
    pub(in crate::app) praise: Text,
    /// There is at least one.
    pub(in crate::app) steps: Vec<Step>,
}

/// One move of the learner.
pub(in crate::app) struct Step {
    pub(in crate::app) task: Text,
    /// The square that the task speaks of.
    pub(in crate::app) mark: Option<Square>,
    /// Only the last step has more than one.
    pub(in crate::app) right: Vec<Move>,
    pub(in crate::app) reply: Option<Move>,
    /// What is said of any other move, if there is any.
    pub(in crate::app) wrong: Option<Text>,
}

/// In English and in Polish.
pub(in crate::app) struct Text([String; 2]);

impl Text {
    pub(in crate::app) fn of(&self, lang: Lang) -> &str {
        lang.pick(&self.0[0], &self.0[1])
    }

    fn read(table: &Table, key: &str) -> Option<Self> {
        let [english, polish] = Lang::ALL.map(|lang| table.get(key)?.get(lang.code())?.as_str());
        Some(Self([english?.to_owned(), polish?.to_owned()]))
    }
}

impl Lesson {
    /// The lessons in order. They are parsed when they are first asked for.
    pub(in crate::app) fn course(game: GameKind) -> &'static [Self] {
        static WARCABY: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            read_course(include_str!("../../../assets/lessons/warcaby.toml"), GameKind::Warcaby)
        });
        static LIS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
            read_course(include_str!("../../../assets/lessons/lis.toml"), GameKind::Lis)
        });
        match game {
            GameKind::Warcaby => &WARCABY,
            GameKind::Lis => &LIS,
        }
    }

    fn read(table: &Table, game: GameKind) -> Option<Self> {
        let start = Variant::usual(game).read_fen(table.get("fen")?.as_str()?).ok()?;
        let mut position = start;
        let steps = tables(table, "step").map(|step| Step::read(step, &mut position));
        Some(Self {
            id: table.get("id")?.as_str()?.to_owned(),
            start,
            title: Text::read(table, "title")?,
            text: Text::read(table, "text")?,
            praise: Text::read(table, "praise")?,
            steps: steps.collect::<Option<Vec<_>>>().filter(|steps| !steps.is_empty())?,
        })
    }
}

impl Step {
    /// Also takes `position` on to the next step.
    fn read(table: &Table, position: &mut Position) -> Option<Self> {
        let word = |key| table.get(key).and_then(Item::as_str);
        let right = word("right")?.split(' ').map(|text| read_move(text, position).ok());
        let right: Vec<_> = right.collect::<Option<_>>()?;
        *position = position.play(*right.first()?)?;
        let reply = word("reply").map(|text| read_move(text, position)).transpose().ok()?;
        *position = reply.map_or(*position, |mv| position.after(mv));
        Some(Self {
            task: Text::read(table, "task")?,
            mark: word("mark").map(str::parse).transpose().ok()?,
            right,
            reply,
            wrong: Text::read(table, "wrong"),
        })
    }
}

/// A faulty lesson is left out, which the tests notice.
fn read_course(text: &str, game: GameKind) -> Vec<Lesson> {
    let document: DocumentMut = text.parse().unwrap_or_default();
    tables(&document, "lesson").filter_map(|table| Lesson::read(table, game)).collect()
}

fn tables<'a>(table: &'a Table, key: &str) -> impl Iterator<Item = &'a Table> + use<'a> {
    table.get(key).and_then(Item::as_array_of_tables).into_iter().flatten()
}
