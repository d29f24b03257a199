//! The `plansza` command.

fn main() -> std::process::ExitCode {
    plansza::run_command_line()
}
