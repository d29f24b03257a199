//! The choice of a game's rules: a set, if it has several, and any house rules.

use super::house_rules;
use super::menu_screen::{Menu, MenuScreen};
use crate::app::action::Action;
use crate::app::by_game;
use crate::app::command::Command;
use crate::app::context::Context;
use crate::app::settings::{GameOption, Setting};
use crate::app::view::{Content, Highlight, MenuView, RulesView, Scene};
use crate::app::widgets::menu::{Groups, Row};
use crate::rules::{BaseSet, GameKind, HouseRule, Square, Variant};
use crate::text::rulebook::Diagram;
use crate::text::{self, capitalised, menus, variants};

pub(super) struct RulesScreen(GameKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RulesCommand {
    UseSet(BaseSet),
    Toggle(HouseRule),
}

impl RulesScreen {
    pub(super) fn open(game: GameKind, context: &Context) -> Menu<Self> {
        let set = context.settings.game.rules(game).set();
        Menu::selecting(Self(game), set.map(RulesCommand::UseSet).map(Command::Own))
    }
}

impl MenuScreen for RulesScreen {
    type Command = RulesCommand;

    fn rows(&self, context: &Context) -> Groups<RulesCommand> {
        let (rules, lang) = (context.settings.game.rules(self.0), context.lang());
        let set_row = |&set: &BaseSet| {
            let row =
                Row::new(RulesCommand::UseSet(set), capitalised(variants::set_name(set).of(lang)));
            let row = row.about(variants::about_set(set)).enter(variants::USE);
            if rules.set() == Some(set) { row.value(variants::CHOSEN) } else { row }
        };
        let mut groups =
            Vec::from_iter(rules.set().map(|_| BaseSet::ALL.iter().map(set_row).collect()));
        groups.push(house_rules::rows(rules, RulesCommand::Toggle, lang));
        groups.push(vec![Row::how_to_play(rules), Row::back(menus::BACK)]);
        groups
    }

    fn run(&mut self, command: RulesCommand, context: &Context) -> Action {
        let rules = context.settings.game.rules(self.0);
        match command {
            RulesCommand::UseSet(set) => adopt(rules.with_set(set)),
            RulesCommand::Toggle(rule) => {
                house_rules::toggled(rules, rule, context.lang()).map_or_else(Action::refuse, adopt)
            }
        }
    }

    fn page(&self, menu: MenuView, context: &Context) -> Content<'_> {
        let selected = self.rows(context).into_iter().flatten().nth(menu.selected.unwrap_or(0));
        let diagram = illustration(
            selected.and_then(|row| row.own_command()),
            context.settings.game.rules(self.0),
        );
        let title = text::by_game::of(self.0).rules;
        Content::Rules(Box::new(RulesView { title, menu, diagram }))
    }
}

fn adopt(rules: Variant) -> Action {
    Action::Remember(Setting::Game(GameOption::Rules(rules)))
}

/// What the row's rule does, or else the rules `in_force`: a scene, and the corners of its part.
fn illustration(row: Option<RulesCommand>, in_force: Variant) -> Option<(Scene, (Square, Square))> {
    let game = in_force.kind();
    let (rules, description) = match row {
        Some(RulesCommand::UseSet(set)) => (Variant::warcaby(set), set_diagram(set)),
        Some(RulesCommand::Toggle(rule)) => {
            (Variant::usual(game).with(rule).ok()?, rule_diagram(rule, game))
        }
        None => (in_force, by_game::of(game).forward_only_diagram),
    };
    let Diagram { position, in_hand, corners } = Diagram::read(description, rules)?;
    let mut scene = Scene::holding(&position, in_hand?);
    // A step that costs the piece is shown as a loss.
    let huffed = position.legal_moves().into_iter().filter_map(|mv| mv.huffed());
    scene.mark(huffed, Highlight::JustTaken);
    Some((scene, corners))
}

const fn set_diagram(set: BaseSet) -> &'static str {
    match set {
        BaseSet::Box | BaseSet::Classic => "a1-f6 W:Wc1:Bb2,d2,d4 c1",
        BaseSet::Russian => "b3-g8 W:Wb6:Bc7,f6 b6",
        BaseSet::English => "a1-f6 B:Wc3,e5:Bd4 d4",
    }
}

const fn rule_diagram(rule: HouseRule, game: GameKind) -> &'static str {
    match rule {
        HouseRule::Huffing | HouseRule::OptionalCapture => "a1-f6 W:Wc3:Bd4 c3",
        HouseRule::ForwardOnly => by_game::of(game).forward_only_diagram,
        HouseRule::ShortKings => "a1-f6 W:WKc3:Be5 c3",
        HouseRule::Giveaway => "a1-f6 B:Wc3:Bd4,b6,f6 d4",
        HouseRule::Diagonals => "c3-e5 W:Wd4:Bc1,d1,e1,d2 d4",
        HouseRule::MustCapture => "c3-e5 W:Wc3:Bd3,e4,c1,d1 c3",
    }
}
