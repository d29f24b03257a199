//! What each menu holds at the moment.

use crate::app::command::Command;
use crate::app::dialog::Dialog;
use crate::app::menu::{Choice, Item, MenuView, Row};
use crate::app::settings::Seat;
use crate::app::state::{App, Screen, Start, Unfinished};
use crate::app::table::Table;
use crate::rules::{RuleSet, Side};
use crate::text::{Phrase, Words, menus as says, people};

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
            about: Option::map(record, |record| says::waiting_game(record, lang))
                .unwrap_or_default(),
            ..self.action(Command::Resume, label)
        };
        let mut games = match &start.unfinished {
            Unfinished::None => Vec::new(),
            Unfinished::Sought | Unfinished::Awaited => vec![resume(says::RESUME, None)],
            Unfinished::Found(record) => vec![resume(says::RESUME, Some(record))],
            Unfinished::OnTheTable => {
                vec![resume(says::BACK_TO_GAME, self.table().map(|it| &it.record))]
            }
        };
        games.extend([
            about(self.row(Item::PlayWarcaby, says::PLAY_WARCABY), says::ABOUT_WARCABY),
            about(self.action(Command::Play(RuleSet::Lis), says::PLAY_LIS), says::ABOUT_LIS),
            about(self.action(Command::PastGames, says::PAST_GAMES), says::ABOUT_PAST_GAMES),
        ]);

        let name = |seat: Seat| Row {
            value: Some(
                Some(self.settings.given_name(seat))
                    .filter(|it| !it.is_empty())
                    .unwrap_or("…")
                    .into(),
            ),
            ..about(self.row(Item::Name(seat), seat.stock_name()), says::ABOUT_NAME)
        };
        let opponent = match self.plan.computer {
            Some(_) => self.choice(Choice::Level),
            None => name(Seat::Second),
        };
        let [computer, clock, edition, huffing] =
            [Choice::Computer, Choice::Clock, Choice::Edition, Choice::Huffing]
                .map(|it| self.choice(it));
        vec![
            games,
            vec![name(Seat::First), opponent, computer, clock, edition, huffing],
            vec![self.choice(Choice::Language), self.choice(Choice::Theme)],
            vec![
                self.how_to_play(RuleSet::Warcaby(self.plan.warcaby)),
                self.how_to_play(RuleSet::Lis),
                self.action(Command::Quit, says::QUIT),
            ],
        ]
    }

    fn table_menu(&self, table: &Table) -> Vec<Vec<Row>> {
        let lang = self.lang();
        let mut game = vec![self.action(Command::Resume, says::BACK_TO_GAME)];
        if table.is_over() {
            game.push(self.action(Command::NewGame, says::REMATCH));
            game.push(self.action(Command::Review, says::REVIEW));
        } else {
            game.extend(table.may_claim().then(|| self.action(Command::Claim, says::CLAIM)));
            game.push(self.action(Command::OfferDraw, says::OFFER_DRAW));
            game.push(self.action(Command::Resign, says::RESIGN));
            game.push(self.action(Command::NewGame, says::NEW_GAME));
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
                self.action(Command::SaveCopy, says::SAVE_COPY),
                self.action(Command::ShowFen, says::SHOW_FEN),
                self.action(Command::PastGames, says::PAST_GAMES),
                self.action(Command::StartMenu, says::START_MENU),
                self.action(Command::Quit, says::QUIT),
            ],
        ]
    }

    fn replay_menu(&self, rules: RuleSet) -> Vec<Vec<Row>> {
        vec![
            vec![
                self.action(Command::Resume, says::BACK_TO_GAME),
                self.action(Command::Review, says::REVIEW),
                self.action(Command::PlayOn, says::PLAY_ON),
                self.how_to_play(rules),
            ],
            vec![self.choice(Choice::Language), self.choice(Choice::Theme)],
            vec![
                self.action(Command::SaveCopy, says::SAVE_COPY),
                self.action(Command::ShowFen, says::SHOW_FEN),
                self.action(Command::Quit, says::QUIT),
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
        self.action(Command::Rules(rules), says::how_to_play(rules))
    }

    fn choice(&self, choice: Choice) -> Row {
        let (lang, plan, settings) = (self.lang(), &self.plan, &self.settings);
        let (label, value, about) = match choice {
            Choice::Edition => {
                let (name, about) = says::edition(plan.warcaby.edition);
                (says::EDITION, name.say(lang), Some(about))
            }
            Choice::Huffing => {
                let huffs = RuleSet::Warcaby(plan.warcaby).has_huffing();
                (says::HUFFING, says::on_or_off(huffs, lang).into(), Some(says::ABOUT_HUFFING))
            }
            Choice::Computer => {
                let side = says::computer_side(plan.computer, lang);
                (people::COMPUTER, side.into(), Some(says::ABOUT_COMPUTER))
            }
            Choice::Level => (says::LEVEL, says::level(plan.level, lang), None),
            Choice::Clock => {
                let clock = plan.clock.map_or(says::NO_CLOCK.say(lang), |clock| clock.to_string());
                (says::CLOCK, clock, Some(says::ABOUT_CLOCK))
            }
            Choice::Language => (says::LANGUAGE, lang.own_name().into(), None),
            Choice::Theme => (says::THEME, settings.theme.title().say(lang), None),
            Choice::FlipEachTurn => {
                (says::FLIP_EACH_TURN, says::on_or_off(settings.flip_each_turn, lang).into(), None)
            }
        };
        Row {
            value: Some(value),
            about: about.map(|about| about.say(lang)).unwrap_or_default(),
            ..self.row(Item::Change(choice), label)
        }
    }
}
