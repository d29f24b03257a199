//! The people whom the program knows, and the terms on which each pair plays.

use std::collections::BTreeMap;

use super::name::{StockName, clean_name, name_key};
use super::odds::Odds;
use super::stored::Stored;
use crate::game::TimeControlPair;
use crate::record::Record;
use crate::rules::{GameKind, Variant};

/// Each map's keys are those of [`name_key`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct People {
    persons: BTreeMap<String, Person>,
    /// For each name that was corrected, the person's name now. Saved games keep the old one.
    corrections: BTreeMap<String, String>,
    /// The lower key comes first.
    pairs: BTreeMap<[String; 2], Terms>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Person {
    name: String,
    has_safety_net: bool,
}

/// How two players even their games, as the first of them sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Terms {
    /// What the first gives, in each of [`GameKind::BOTH`].
    pub(crate) odds: [Odds; 2],
    pub(crate) clocks: Option<TimeControlPair>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PeopleChange {
    /// Those of the names that are new become people.
    Met(Vec<String>),
    SafetyNet(String, bool),
    /// What the first of the two gives.
    Odds([String; 2], GameKind, Odds),
    Clocks([String; 2], Option<TimeControlPair>),
    /// If `new` is somebody else's name, the two become one person.
    Corrected {
        old: String,
        new: String,
    },
}

impl Terms {
    fn swapped(self) -> Self {
        let clocks =
            self.clocks.map(|TimeControlPair([first, second])| TimeControlPair([second, first]));
        Self { odds: self.odds.map(|odds| -odds), clocks }
    }
}

impl People {
    /// The names that people have given, in alphabetical order.
    pub(crate) fn names(&self) -> Vec<&str> {
        let mut names: Vec<_> = self.persons.values().map(|it| it.name.as_str()).collect();
        names.retain(|name| StockName::of(name).is_none());
        // Ł belongs with L, and not after Z.
        names.sort_by_cached_key(|name| deunicode::deunicode(name).to_lowercase());
        names
    }

    /// What the person who was once spelled so is called now.
    pub(crate) fn current_name<'a>(&'a self, spelling: &'a str) -> &'a str {
        let key = name_key(spelling);
        let person =
            self.persons.get(&key).map(|it| &it.name).filter(|it| StockName::of(it).is_none());
        self.corrections.get(&key).or(person).map_or(spelling, String::as_str)
    }

    /// Gives the record's players their current names.
    pub(crate) fn rename_players(&self, record: &mut Record) {
        for player in [&mut record.players.white, &mut record.players.black] {
            player.name = self.current_name(&player.name).to_owned();
        }
    }

    pub(crate) fn knows(&self, name: &str) -> bool {
        self.persons.contains_key(&self.key(name))
    }

    pub(crate) fn has_safety_net(&self, name: &str) -> bool {
        self.persons.get(&self.key(name)).is_some_and(|person| person.has_safety_net)
    }

    pub(crate) fn terms(&self, first: &str, second: &str) -> Terms {
        let [first, second] = [first, second].map(|name| self.key(name));
        let get = |pair| self.pairs.get(&pair).copied().unwrap_or_default();
        if first <= second { get([first, second]) } else { get([second, first]).swapped() }
    }

    fn key(&self, name: &str) -> String {
        name_key(self.current_name(name))
    }

    /// The person of this name, who is added if they are new.
    fn meet(&mut self, name: &str) -> &mut Person {
        let newcomer = Person { name: clean_name(self.current_name(name)), has_safety_net: false };
        self.persons.entry(self.key(name)).or_insert(newcomer)
    }

    fn change_terms(&mut self, [first, second]: [&str; 2], change: impl FnOnce(&mut Terms)) {
        let mut terms = self.terms(first, second);
        change(&mut terms);
        let [first, second] = [first, second].map(|name| name_key(&self.meet(name).name));
        match first.cmp(&second) {
            std::cmp::Ordering::Less => self.pairs.insert([first, second], terms),
            std::cmp::Ordering::Greater => self.pairs.insert([second, first], terms.swapped()),
            std::cmp::Ordering::Equal => None,
        };
        self.pairs.retain(|_, terms| *terms != Terms::default());
    }

    /// Where both spellings have terms with somebody, those of the new one hold.
    fn correct(&mut self, old: &str, new: &str) {
        let (old_key, new_key, new) = (self.key(old), name_key(new), clean_name(new));
        let has_safety_net = self.has_safety_net(old);
        let others = self.persons.values().map(|it| (it.name.clone(), self.terms(old, &it.name)));
        let terms_with: Vec<_> = others.filter(|(_, terms)| *terms != Terms::default()).collect();

        self.persons.remove(&old_key);
        self.pairs.retain(|pair, _| !pair.contains(&old_key));
        for name in self.corrections.values_mut().filter(|name| name_key(name) == old_key) {
            name.clone_from(&new);
        }
        self.corrections.insert(old_key, new.clone());
        self.corrections.remove(&new_key);

        self.meet(&new).has_safety_net |= has_safety_net;
        for (other, carried) in terms_with {
            if self.terms(&new, &other) == Terms::default() {
                self.change_terms([&new, &other], |terms| *terms = carried);
            }
        }
    }
}

impl Stored for People {
    const NAME: &str = "people";
    const VERSION: u32 = 1;
    type Change = PeopleChange;

    fn apply(&mut self, change: &PeopleChange) {
        match change {
            PeopleChange::Met(names) => names.iter().for_each(|name| _ = self.meet(name)),
            PeopleChange::SafetyNet(name, is_on) => self.meet(name).has_safety_net = *is_on,
            PeopleChange::Odds([first, second], game, odds) => {
                self.change_terms([first, second], |terms| terms.odds[*game as usize] = *odds);
            }
            PeopleChange::Clocks([first, second], clocks) => {
                self.change_terms([first, second], |terms| terms.clocks = *clocks);
            }
            PeopleChange::Corrected { old, new } => self.correct(old, new),
        }
        // A record's player may have no name, and the file has no line for such a one.
        self.persons.remove("");
        self.pairs.retain(|[lower, _], _| !lower.is_empty());
    }

    fn lines(&self) -> Vec<String> {
        let persons = self.persons.values().map(|Person { name, has_safety_net }| {
            format!("person\t{name}{}", if *has_safety_net { "\tsafety-net" } else { "" })
        });
        let pairs = self.pairs.iter().map(|(keys, Terms { odds, clocks })| {
            let [first, second] =
                keys.each_ref().map(|key| self.persons.get(key).map_or(key, |it| &it.name));
            let [men, geese] = odds.map(Odds::signed);
            let clocks = clocks.map_or("none".into(), |it| it.to_string());
            format!("pair\t{first}\t{second}\t{men}\t{geese}\t{clocks}")
        });
        let corrections =
            self.corrections.iter().map(|(old, new)| format!("corrected\t{old}\t{new}"));
        persons.chain(pairs).chain(corrections).collect()
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        let fields: Vec<_> = line.split('\t').collect();
        if fields.iter().any(|field| name_key(field).is_empty()) {
            return None;
        }
        match fields[..] {
            ["person", name] => _ = self.meet(name),
            ["person", name, "safety-net"] => self.meet(name).has_safety_net = true,
            ["pair", first, second, men, geese, clocks] => {
                let odds = |pieces: &str, rules| Odds::new(pieces.parse().ok()?, rules);
                let odds = [odds(men, Variant::BOX)?, odds(geese, Variant::LIS)?];
                let clocks = if clocks == "none" { None } else { Some(clocks.parse().ok()?) };
                self.change_terms([first, second], |terms| *terms = Terms { odds, clocks });
            }
            ["corrected", old, new] => self.correct(old, new),
            _ => return None,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "plansza people 1\nperson\tDziadek\nperson\tZosia\tsafety-net\nperson\tŁucja\n\
        pair\tDziadek\tZosia\t3\t-1\t1+0,5+3\ncorrected\tzośka\tZosia\nend\n";

    fn corrected(people: &mut People, old: &str, new: &str) {
        people.apply(&PeopleChange::Corrected { old: old.into(), new: new.into() });
    }

    fn men_given(people: &People, first: &str, second: &str) -> i8 {
        people.terms(first, second).odds[0].signed()
    }

    #[test]
    fn the_file_is_read_and_written_alike() {
        let (people, error) = People::read(FILE);
        assert_eq!((people.to_text().as_str(), error), (FILE, None));
        assert_eq!(people.names(), ["Dziadek", "Łucja", "Zosia"]);
    }

    #[test]
    fn terms_belong_to_a_pair_whoever_is_named_first() {
        let people = People::read(FILE).0;
        assert_eq!(
            [men_given(&people, "dziadek", "Zośka"), men_given(&people, "Zosia", "Dziadek")],
            [3, -3]
        );
        assert_eq!(people.terms("Zosia", "Dziadek").clocks, "5+3,1+0".parse().ok());
        assert_eq!(people.terms("Zosia", "Łucja"), Terms::default());
    }

    #[test]
    fn a_corrected_name_keeps_its_terms_its_net_and_its_older_spellings() {
        let mut people = People::read(FILE).0;
        for (old, new) in [("Zosia", "Ala"), ("Ala", "ALA"), ("ala", "Zosia"), ("Zosia", "Łucja")]
        {
            corrected(&mut people, old, new);
            assert_eq!([people.current_name("Zośka"), people.current_name(old)], [new; 2]);
            assert_eq!((men_given(&people, "Dziadek", new), people.has_safety_net(new)), (3, true));
            assert_eq!(People::read(&people.to_text()), (people.clone(), None));
        }
        assert_eq!(people.names(), ["Dziadek", "Łucja"]);

        corrected(&mut people, "Łucja", "Dziadek");
        assert_eq!((people.names(), people.pairs.len()), (vec!["Dziadek"], 0));
    }
}
