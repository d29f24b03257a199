//! What each menu holds at the moment.

use crate::app::command::Command;
use crate::app::dialog::Dialog;
use crate::app::menu::{Choice, Item, MenuView, Row};
use crate::app::settings::Seat;
use crate::app::state::{App, Screen, Start, Unfinished};
use crate::app::table::Table;
use crate::rules::{RuleSet, Side};
use crate::text::{Phrase, Words, menus, people};

impl App {
    /// The menu that takes the keys, if one does.
    pub(crate) fn menu(&self) -> Option<MenuView> {
        Some(match (&self.dialog, &self.screen) {
            (&Some(Dialog::Menu { selected }), Screen::Table(table)) => {
                MenuView::new(self.table_menu(table), selected)
            }
            (&Some(Dialog::Menu { selected }), Screen::Replay(replay)) => {
                MenuView::new(self.replay_menu(replay.record.game.rules()), selected)
            }
            (_, Screen::Start(start)) => MenuView::new(self.start_menu(start), start.selected),
            _ => return None,
        })
    }

    fn start_menu(&self, start: &Start) -> Vec<Vec<Row>> {
        let lang = self.lang();
        let about = |row: Row, about: Words| Row { about: about.say(lang), ..row };
        let resume = |label: Words, record| Row {
            about: Option::map(record, |record| menus::waiting_game(record, lang))
                .unwrap_or_default(),
            ..self.action(Command::Resume, label)
        };
        let mut games = match &start.unfinished {
            Unfinished::None => Vec::new(),
            Unfinished::Sought | Unfinished::Awaited => vec![resume(menus::RESUME, None)],
            Unfinished::Found(record) => vec![resume(menus::RESUME, Some(record))],
            Unfinished::OnTheTable => {
                vec![resume(menus::BACK_TO_GAME, self.table().map(|it| &it.record))]
            }
        };
        games.extend([
            about(self.row(Item::PlayWarcaby, menus::PLAY_WARCABY), menus::ABOUT_WARCABY),
            about(self.action(Command::Play(RuleSet::Lis), menus::PLAY_LIS), menus::ABOUT_LIS),
            about(self.action(Command::PastGames, menus::PAST_GAMES), menus::ABOUT_PAST_GAMES),
        ]);

        let name = |seat: Seat| Row {
            value: Some(
                Some(self.settings.given_name(seat))
                    .filter(|it| !it.is_empty())
                    .unwrap_or(menus::NO_NAME.of(lang))
                    .into(),
            ),
            ..about(self.row(Item::Name(seat), seat.stock_name()), menus::ABOUT_NAME)
        };
        let [computer, clock, edition, huffing] =
            [Choice::Computer, Choice::Clock, Choice::Edition, Choice::Huffing]
                .map(|it| self.choice(it));
        let opponent = match self.plan.computer {
            Some(_) => vec![computer, self.choice(Choice::Level)],
            None => vec![name(Seat::Second), computer],
        };
        vec![
            games,
            [vec![name(Seat::First)], opponent, vec![clock, edition, huffing]].concat(),
            vec![self.choice(Choice::Language), self.choice(Choice::Theme)],
            vec![
                self.how_to_play(RuleSet::Warcaby(self.plan.warcaby)),
                self.how_to_play(RuleSet::Lis),
                self.action(Command::Quit, menus::QUIT),
            ],
        ]
    }

    fn table_menu(&self, table: &Table) -> Vec<Vec<Row>> {
        let lang = self.lang();
        let mut game = vec![self.row(Item::Close, menus::BACK_TO_GAME)];
        if table.is_over() {
            game.push(self.action(Command::NewGame, menus::REMATCH));
            game.push(self.action(Command::Review, menus::REVIEW));
        } else {
            game.extend(table.may_claim().then(|| self.action(Command::Claim, menus::CLAIM)));
            game.push(self.action(Command::OfferDraw, menus::OFFER_DRAW));
            game.push(self.action(Command::Resign, menus::RESIGN));
            game.push(self.action(Command::NewGame, menus::NEW_GAME));
        }
        game.push(self.how_to_play(table.game().rules()));

        let people = Side::BOTH.into_iter().filter(|&side| table.computer() != Some(side));
        let names = people.map(|side| Row {
            item: Item::Rename(side),
            label: table.party(side).title(lang),
            value: Some(people::name(&table.record.players[side].name, lang).to_owned()),
            about: String::new(),
        });
        let flip = table.computer().is_none().then_some(Choice::FlipEachTurn);
        let choices = [Choice::Language, Choice::Theme].into_iter().chain(flip);
        vec![
            game,
            names.chain(choices.map(|choice| self.choice(choice))).collect(),
            vec![
                self.action(Command::SaveCopy, menus::SAVE_COPY),
                self.action(Command::ShowFen, menus::SHOW_FEN),
                self.action(Command::PastGames, menus::PAST_GAMES),
                self.action(Command::StartMenu, menus::START_MENU),
                self.action(Command::Quit, menus::QUIT),
            ],
        ]
    }

    fn replay_menu(&self, rules: RuleSet) -> Vec<Vec<Row>> {
        vec![
            vec![
                self.row(Item::Close, menus::BACK_TO_GAME),
                self.action(Command::Review, menus::REVIEW),
                self.action(Command::PlayOn, menus::PLAY_ON),
                self.how_to_play(rules),
            ],
            vec![self.choice(Choice::Language), self.choice(Choice::Theme)],
            vec![
                self.action(Command::SaveCopy, menus::SAVE_COPY),
                self.action(Command::ShowFen, menus::SHOW_FEN),
                self.action(Command::Quit, menus::QUIT),
            ],
        ]
    }

    fn row(&self, item: Item, label: Words) -> Row {
        Row { item, label: label.say(self.lang()), value: None, about: String::new() }
    }

    fn action(&self, command: Command, label: Words) -> Row {
        self.row(Item::Do(command), label)
    }

    fn how_to_play(&self, rules: RuleSet) -> Row {
        self.action(Command::Rules(rules), menus::how_to_play(rules))
    }

    fn choice(&self, choice: Choice) -> Row {
        let (lang, plan, settings) = (self.lang(), &self.plan, &self.settings);
        let (label, value, about) = match choice {
            Choice::Edition => {
                let (name, about) = menus::edition(plan.warcaby.edition);
                (menus::EDITION, name.say(lang), Some(about))
            }
            Choice::Huffing => {
                let huffs = RuleSet::Warcaby(plan.warcaby).has_huffing();
                (menus::HUFFING, menus::on_or_off(huffs, lang).into(), Some(menus::ABOUT_HUFFING))
            }
            Choice::Computer => {
                let side = menus::computer_side(plan.computer, lang);
                (people::COMPUTER, side.into(), Some(menus::ABOUT_COMPUTER))
            }
            Choice::Level => (menus::LEVEL, menus::level(plan.level, lang), None),
            Choice::Clock => {
                let clock = plan.clock.map_or(menus::NO_CLOCK.say(lang), |clock| clock.to_string());
                (menus::CLOCK, clock, Some(menus::ABOUT_CLOCK))
            }
            Choice::Language => (menus::LANGUAGE, lang.own_name().into(), None),
            Choice::Theme => (menus::THEME, settings.theme.title().say(lang), None),
            Choice::FlipEachTurn => (
                menus::FLIP_EACH_TURN,
                menus::on_or_off(settings.flip_each_turn, lang).into(),
                None,
            ),
        };
        Row {
            value: Some(value),
            about: about.map(|about| about.say(lang)).unwrap_or_default(),
            ..self.row(Item::Change(choice), label)
        }
    }
}
