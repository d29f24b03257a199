//! What is printed without a terminal.

use crate::home::Home;

#[test]
fn each_failure_has_its_status_and_names_its_cause() {
    for (line, status, cause) in [
        ("warcaby", 1, "needs a terminal"),
        ("resume", 1, "no unfinished game"),
        ("open nowhere.pdn", 1, "nowhere.pdn: no such file"),
        ("warcaby --fen W:Wb1:Bh8", 1, "b1 is a light square"),
        ("LC_ALL=pl_PL.UTF-8 lis --fen W:Wd4,d5:Bc1", 1, "lis musi być jeden"),
        ("LANGUAGE=pl lis --fen W:Wd4,d5:Bc1", 1, "there must be one fox"),
        ("check --lang pl --ascii /dev/null", 1, "zadnej partii"),
        ("warcaby --computer fox", 2, "white or black"),
        ("warcaby --players a,b,c", 2, "two names"),
        ("warcaby --level 2", 2, "--computer"),
        ("warcaby --clock soon", 2, "such as 5+3"),
        ("warcaby --lang pl --computer gęsi", 2, "białe albo czarne"),
        ("lis --computer gęsi", 1, "needs a terminal"),
        ("warcaby --lang pl --clock soon", 2, "błąd: zła wartość „soon” dla --clock <5+3>: zegar"),
        ("lis --lang pl --computer lis --level 9", 2, "poziom to liczba od 1 do 5"),
        ("warcaby --lang pl --level 2", 2, "brakuje argumentu --computer"),
        ("warcaby --lang pl --hufing", 2, "może chodzi o --huffing?\n\nUżycie: plansza warcaby"),
        ("warcaby --lang pl --theme pink", 2, "można podać box, wood, night lub contrast"),
        ("warcaby --lang pl --seed", 2, "wymaga wartości"),
        ("LANGUAGE=de:pl LC_ALL=C.UTF-8 szachy", 2, "nieznany argument „szachy”"),
        ("perft lis 1 --huffing", 2, "warcaby only; the house rules of lis are diagonals, forward"),
        (
            "lis --huffing --lang pl",
            2,
            "zasady domowe lisa to diagonals, forward-only, must-capture",
        ),
        ("lis --rules classic", 2, "lis takes --house with diagonals, forward-only, must-capture"),
        ("warcaby --house diagonals", 2, "lis only; the house rules of warcaby are huffing, "),
    ] {
        let output = Home::new().run(line);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains(cause) && output.stdout.is_empty(), "{line}: {said}");
        assert_eq!(output.status.code(), Some(status), "{line}");
    }
}

#[test]
fn each_result_goes_plainly_to_standard_output() {
    for (line, part) in [
        ("--help", "Examples:"),
        ("--help --lang pl", "Przykłady:"),
        ("warcaby --help --lang pl --ascii", "Uzycie: plansza warcaby"),
        ("--version", env!("CARGO_PKG_VERSION")),
        ("man", "\\-\\-huffing"),
        ("man --lang pl", "polecenia\\fR]"),
        ("open --help --lang pl", "takimi plikami\n\nOpcje:"),
        ("completions bash", "--no-lots"),
        ("perft checkers 3 --rules classic --divide", "g3-h4\t48\n302\n"),
    ] {
        let output = Home::new().run(line);
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && printed.contains(part), "{line}: {printed}");
        assert!(!printed.contains('\x1b'), "{line}");
    }
}
