//! Prints the page's type declarations.

fn main() {
    print!("{}", ninelives_sync::declarations());
}
