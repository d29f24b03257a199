//! What each terminal gets, from its variables and from its replies.

use ratatui_core::layout::Size;

use super::identity::Identity;
use super::pictures::{Display, Protocol};
use super::support::Support;
use crate::app::Graphics;
use crate::shell::environment::tests::given;
use crate::shell::input::parser::Parser;
use crate::shell::mail::Mail;
use crate::ui::{Charset, Colours, Look, Rendering};

// Recorded from the terminals, at the versions that their replies give.
const VTE: &str = "\x1b[>65;7006;1c\x1b[?1;1S\x1b[?65;1;9c";
const KONSOLE: &str = "\x1bP>|Konsole 22.12.3\x1b\\\x1b[>1;115;0c\x1b[6;18;9t\x1b[?1;0;256S\
                       \x1b_Gi=1;OK\x1b\\\x1b[?62;1;4c";
const XTERM: &str =
    "\x1bP>|XTerm(379)\x1b\\\x1b[>41;379;0c\x1b[?1;3S\x1b[?64;1;2;6;9;15;16;17;18;21;22;28c";
const XTERM_VT340: &str =
    "\x1bP>|XTerm(379)\x1b\\\x1b[>19;379;0c\x1b[?1;0;256S\x1b[?63;1;2;4;6;9;15;16;22;28c";
const KITTY: &str =
    "\x1bP>|kitty(0.26.5)\x1b\\\x1b[>1;4000;26c\x1b[6;18;9t\x1b_Gi=1;OK\x1b\\\x1b[?62;c";
const TMUX: &str = "\x1bP>|tmux 3.3a\x1b\\\x1b[>84;0;0c\x1b[?1;2c";
/// Version 0.11.0.
const ALACRITTY: &str = "\x1b[>0;1700;1c\x1b[?6c";
/// Version 6.0.0 in Chromium, without and with its image addon.
const XTERM_JS: &str = "\x1b[>0;276;0c\x1b[?1;2c";
const XTERM_JS_IMAGES: &str = "\x1b[>0;276;0c\x1b[6;18;9t\x1b[?1;0;256S\x1b[?62;4;9;22c";

// Written from their source code. iTerm2 does not answer `CSI 16 t`.
const ITERM2: &str = "\x1bP>|iTerm2 3.6.11\x1b\\\x1b[>64;2500;0c\x1b[?1;0;256S\x1b_Gi=1;OK\x1b\\\
                      \x1b[?64;1;2;4;6;17;18;21;22;52c";
const WINDOWS_TERMINAL: &str =
    "\x1b[>0;10;1c\x1b[6;20;10t\x1b[?61;4;6;7;14;21;22;23;24;28;32;42;52c";

const WINDOW: Size = Size::new(80, 24);
const PIXELS: Size = Size::new(720, 456);
const INDEXED: Look = Look { colours: Colours::Indexed, charset: Charset::Unicode };

fn asked(variables: &str, pixels: Size, replies: &str) -> Support {
    let mut support = Support::new(INDEXED, Identity::by_variables(given(variables)));
    support.measure(WINDOW, pixels);
    support.questions(Graphics::Auto);
    for mail in Parser::default().feed(replies.as_bytes()) {
        let Mail::Reply(reply) = mail else { panic!("a key in {replies:?}") };
        support.on_reply(&reply);
    }
    support
}

/// What it gets beyond 256 colours and plain blocks.
fn gains(support: &Support, wish: Graphics) -> String {
    let look = support.look();
    let pixels = support.display(wish).map(|Display { protocol, cell_size }| match protocol {
        Protocol::Sixel { .. } => format!("sixel {cell_size}"),
        Protocol::Kitty => format!("kitty {cell_size}"),
    });
    let true_colour = (look.colours == Colours::True).then_some("true-colour");
    let mosaics = (support.rendering(wish) == Rendering::Mosaics).then_some("mosaics");
    [true_colour, mosaics, pixels.as_deref()].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

#[test]
fn each_terminal_is_known_by_its_replies_alone_as_over_ssh() {
    for (replies, pixels, expected) in [
        (VTE, Size::ZERO, "true-colour mosaics"),
        (KONSOLE, PIXELS, "true-colour mosaics"),
        (XTERM, PIXELS, ""),
        (XTERM_VT340, PIXELS, "sixel 9x19"),
        (KITTY, PIXELS, "true-colour kitty 9x18"),
        (TMUX, PIXELS, ""),
        (ALACRITTY, PIXELS, ""),
        (XTERM_JS, Size::ZERO, "true-colour"),
        (XTERM_JS_IMAGES, Size::ZERO, "true-colour sixel 9x18"),
        (ITERM2, PIXELS, "true-colour sixel 9x19"),
        (WINDOWS_TERMINAL, Size::ZERO, "true-colour sixel 10x20"),
        // Windows' ssh reports this size for every window.
        (WINDOWS_TERMINAL, Size::new(640, 480), "true-colour sixel 10x20"),
    ] {
        let support = asked("TERM=xterm-256color", pixels, replies);
        assert_eq!(gains(&support, Graphics::Auto), expected, "{replies:?}");
        assert_eq!(support.timeout(), None, "{replies:?}");
    }
}

#[test]
fn the_variables_serve_until_there_is_an_answer() {
    for (variables, expected) in [
        ("TERM=xterm-256color", ""),
        ("VTE_VERSION=7006", "true-colour mosaics"),
        ("VTE_VERSION=5803", "true-colour"),
        ("TERM=vte-256color", "true-colour"),
        ("KONSOLE_VERSION=220400", "true-colour mosaics"),
        ("KONSOLE_VERSION=211203", "true-colour"),
        ("LC_TERMINAL=iTerm2 LC_TERMINAL_VERSION=3.6.11", "true-colour mosaics"),
        ("TERM_PROGRAM=iTerm.app TERM_PROGRAM_VERSION=3.6.6beta1", "true-colour"),
        ("TERM=xterm-kitty", "true-colour mosaics"),
        ("TERM=foot-extra", "true-colour mosaics"),
        ("TERM=xterm-ghostty", "true-colour mosaics"),
        ("TERM_PROGRAM=WezTerm", "true-colour mosaics"),
        ("WT_SESSION=1", "true-colour"),
        ("TERM=alacritty VTE_VERSION=7006", "true-colour"),
        ("TERM_PROGRAM=vscode VTE_VERSION=7006", "true-colour"),
        ("XTERM_VERSION=XTerm(379) VTE_VERSION=7006", ""),
        ("TMUX=/tmp/socket VTE_VERSION=7006", ""),
        ("TERM=screen.xterm-256color WT_SESSION=1", ""),
    ] {
        assert_eq!(gains(&asked(variables, PIXELS, ""), Graphics::Auto), expected, "{variables}");
    }
}

#[test]
fn an_answer_overrules_inherited_variables() {
    let nameless_konsole = KONSOLE.split_once("\x1b\\").unwrap().1;
    for (variables, replies, expected) in [
        ("VTE_VERSION=7006", XTERM, ""),
        ("VTE_VERSION=7006", ALACRITTY, "true-colour"),
        ("VTE_VERSION=7006", nameless_konsole, "true-colour"),
        ("KONSOLE_VERSION=220400", nameless_konsole, "true-colour mosaics"),
        ("KONSOLE_VERSION=220400", KITTY, "true-colour kitty 9x18"),
        ("XTERM_VERSION=XTerm(379)", VTE, "true-colour mosaics"),
    ] {
        let support = asked(variables, PIXELS, replies);
        assert_eq!(gains(&support, Graphics::Auto), expected, "{variables} {replies:?}");
    }
}

#[test]
fn a_doubtful_claim_gives_no_pictures() {
    for replies in ["\x1b_Gi=1;ENOTSUPPORTED\x1b\\", "\x1b[?4;6c", "\x1b[?1;0;4S\x1b[?62;4c"] {
        assert_eq!(asked("", PIXELS, replies).display(Graphics::Auto), None, "{replies:?}");
    }
    let few = asked("", PIXELS, "\x1b[?1;0;16S\x1b[?62;4c").display(Graphics::Auto);
    assert_eq!(few.unwrap().protocol, Protocol::Sixel { colours: 16 });
}

#[test]
fn the_setting_overrules_the_terminal_but_sends_no_pictures_to_a_multiplexer() {
    for (replies, wish, expected) in [
        (KITTY, Graphics::Off, "true-colour"),
        (KONSOLE, Graphics::Kitty, "true-colour kitty 9x18"),
        (KITTY, Graphics::Mosaics, "true-colour mosaics"),
        (TMUX, Graphics::Mosaics, "mosaics"),
        (XTERM, Graphics::Sixel, "sixel 9x19"),
        (TMUX, Graphics::Kitty, ""),
    ] {
        assert_eq!(gains(&asked("", PIXELS, replies), wish), expected, "{wish:?} {replies:?}");
    }
}

#[test]
fn the_terminal_is_asked_again_only_when_its_cells_may_have_changed() {
    let resize = |support: &mut Support, cells, width, height| {
        support.measure(cells, Size::new(width, height));
        let cell = support.display(Graphics::Auto).map(|it| it.cell_size);
        (support.questions(Graphics::Auto).is_some(), cell)
    };
    let kitty = &mut asked("", PIXELS, KITTY);
    assert_eq!(resize(kitty, WINDOW, 725, 460), (false, Some(Size::new(9, 18))));
    assert_eq!(resize(kitty, WINDOW, 960, 600), (true, Some(Size::new(12, 25))));
    assert_eq!(resize(kitty, WINDOW, u16::MAX, u16::MAX), (true, None));

    let (browser, zoomed) = (&mut asked("", Size::ZERO, XTERM_JS_IMAGES), Size::new(60, 18));
    assert_eq!(resize(browser, WINDOW, 0, 0), (false, Some(Size::new(9, 18))));
    assert_eq!(resize(browser, zoomed, 0, 0), (true, Some(Size::new(9, 18))));
    assert_eq!(resize(&mut asked("", Size::ZERO, VTE), zoomed, 0, 0), (false, None));
}
