fn main() {
    // The assets are embedded, and cargo would not otherwise notice a new one.
    println!("cargo::rerun-if-changed=../../assets");
}
