//! The choice of warcaby rules: a set, and any house rules.

use crate::app::command::Command;
use crate::app::house_rules;
use crate::app::keys::Binding;
use crate::app::menu::{Groups, Row, Selection};
use crate::app::scene::{Highlight, Scene};
use crate::app::screen::{Action, Context, Screen};
use crate::app::settings::{GameOption, Setting};
use crate::app::view::{Content, RulesView, Tone, View};
use crate::rules::{BaseSet, HouseRule, Square, Variant};
use crate::text::rulebook::Diagram;
use crate::text::{capitalised, menus, variants};

pub(super) struct RulesScreen {
    selection: Selection,
}

impl RulesScreen {
    pub(super) fn new(context: &Context) -> Self {
        let mut selection = Selection::default();
        selection.select(Command::UseSet(in_force(context).set().unwrap_or_default()));
        Self { selection }
    }
}

impl Screen for RulesScreen {
    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let menu = self.selection.view(rows(context));
        let is_on_set = matches!(menu.selected, Some(Command::UseSet(_)));
        let reworded = |binding: Binding| match binding.command() {
            Some(Command::Choose) if is_on_set => binding.meaning(variants::USE),
            _ => binding,
        };
        menu.screen_bindings().into_iter().map(reworded).collect()
    }

    fn handle(&mut self, command: Command, context: &Context) -> Action {
        let rules = in_force(context);
        match self.selection.handle(command, rows(context)) {
            Some(Command::UseSet(set)) => adopt(rules.with_set(set)),
            Some(Command::Toggle(rule)) => {
                match house_rules::toggled(rules, rule, context.lang()) {
                    Ok(rules) => adopt(rules),
                    Err(reason) => Action::Say(Tone::Refusal.says(reason)),
                }
            }
            Some(page @ Command::HowToPlay(_)) => Action::Run(page),
            Some(Command::Back) => Action::Pop,
            _ => Action::Stay,
        }
    }

    fn view(&self, context: &Context) -> View<'_> {
        let menu = self.selection.view(rows(context));
        let about = Tone::Plain.says(menu.about());
        let diagram = menu.selected.and_then(illustration);
        View::new(Content::Rules(Box::new(RulesView { menu, diagram })), about)
    }

    fn selection(&mut self) -> Option<&mut Selection> {
        Some(&mut self.selection)
    }
}

fn in_force(context: &Context) -> Variant {
    context.settings.game.warcaby
}

fn adopt(rules: Variant) -> Action {
    Action::Remember(Setting::Game(GameOption::Rules(rules)))
}

fn rows(context: &Context) -> Groups {
    let (rules, lang) = (in_force(context), context.lang());
    let set_row = |&set: &BaseSet| {
        let row = Row::new(Command::UseSet(set), capitalised(variants::set_name(set).of(lang)));
        let row = row.about(variants::about_set(set).of(lang));
        if rules.set() == Some(set) { row.value(variants::CHOSEN.of(lang)) } else { row }
    };
    vec![
        BaseSet::ALL.iter().map(set_row).collect(),
        house_rules::rows(rules, lang),
        vec![context.how_to_play(rules), context.row(Command::Back, menus::BACK)],
    ]
}

/// What the row's rule does, on six squares by six: the scene, and the corners of that part.
fn illustration(row: Command) -> Option<(Scene, (Square, Square))> {
    let (rules, description) = match row {
        Command::UseSet(set) => (Variant::warcaby(set), set_diagram(set)),
        Command::Toggle(rule) => (Variant::BOX.with(rule).ok()?, rule_diagram(rule)),
        _ => return None,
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
