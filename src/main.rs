fn main() -> std::process::ExitCode {
    inkdelve::main()
}
