//! The choice of warcaby rules: a set, and any house rules.

use super::house_rules;
use super::menu_screen::{Menu, MenuScreen};
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::settings::{GameOption, Setting};
use crate::app::view::{Content, Highlight, MenuView, RulesView, Scene, Tone};
use crate::app::widgets::menu::{Groups, Row};
use crate::rules::{BaseSet, HouseRule, Square, Variant};
use crate::text::rulebook::Diagram;
use crate::text::{capitalised, menus, variants};

pub(super) struct RulesScreen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RulesCommand {
    UseSet(BaseSet),
    Toggle(HouseRule),
}

impl RulesScreen {
    pub(super) fn open(context: &Context) -> Menu<Self> {
        Menu::selecting(Self, RulesCommand::UseSet(in_force(context).set().unwrap_or_default()))
    }
}

impl MenuScreen for RulesScreen {
    type Command = RulesCommand;

    fn rows(&self, context: &Context) -> Groups<RulesCommand> {
        let (rules, lang) = (in_force(context), context.lang());
        let set_row = |&set: &BaseSet| {
            let row =
                Row::new(RulesCommand::UseSet(set), capitalised(variants::set_name(set).of(lang)));
            let row = row.about(variants::about_set(set).of(lang)).enter(variants::USE);
            if rules.set() == Some(set) { row.value(variants::CHOSEN.of(lang)) } else { row }
        };
        vec![
            BaseSet::ALL.iter().map(set_row).collect(),
            house_rules::rows(rules, RulesCommand::Toggle, lang),
            vec![context.how_to_play(rules), context.back(menus::BACK)],
        ]
    }

    fn run(&mut self, command: RulesCommand, context: &Context) -> Action {
        let rules = in_force(context);
        match command {
            RulesCommand::UseSet(set) => adopt(rules.with_set(set)),
            RulesCommand::Toggle(rule) => house_rules::toggled(rules, rule, context.lang())
                .map_or_else(|reason| Action::Say(Tone::Refusal.says(reason)), adopt),
        }
    }

    fn page(
        &self,
        menu: MenuView,
        selected: Option<RulesCommand>,
        _context: &Context,
    ) -> Content<'_> {
        Content::Rules(Box::new(RulesView { menu, diagram: selected.and_then(illustration) }))
    }
}

fn in_force(context: &Context) -> Variant {
    context.settings.game.warcaby
}

fn adopt(rules: Variant) -> Action {
    Action::Remember(Setting::Game(GameOption::Rules(rules)))
}

/// What the row's rule does, on six squares by six: the scene, and the corners of that part.
fn illustration(row: RulesCommand) -> Option<(Scene, (Square, Square))> {
    let (rules, description) = match row {
        RulesCommand::UseSet(set) => (Variant::warcaby(set), set_diagram(set)),
        RulesCommand::Toggle(rule) => (Variant::BOX.with(rule).ok()?, rule_diagram(rule)),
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

const fn rule_diagram(rule: HouseRule) -> &'static str {
    match rule {
        HouseRule::Huffing | HouseRule::OptionalCapture => "a1-f6 W:Wc3:Bd4 c3",
        HouseRule::ForwardOnly => "a1-f6 W:Wc3:Bb2,d4 c3",
        HouseRule::ShortKings => "a1-f6 W:WKc3:Be5 c3",
        HouseRule::Giveaway => "a1-f6 B:Wc3:Bd4,b6,f6 d4",
    }
}
