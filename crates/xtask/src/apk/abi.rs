//! The kinds of processor that a package can be built for.

use object::Architecture;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Abi {
    /// Phones and tablets
    #[value(name = "arm64-v8a")]
    Arm64,
    /// Emulators and Chromebooks
    #[value(name = "x86_64")]
    X86_64,
}

impl Abi {
    /// Returns Android's name for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Arm64 => "arm64-v8a",
            Self::X86_64 => "x86_64",
        }
    }

    /// Returns Rust's name for it.
    pub fn target(self) -> &'static str {
        match self {
            Self::Arm64 => "aarch64-linux-android",
            Self::X86_64 => "x86_64-linux-android",
        }
    }

    pub fn architecture(self) -> Architecture {
        match self {
            Self::Arm64 => Architecture::Aarch64,
            Self::X86_64 => Architecture::X86_64,
        }
    }

    /// Returns the library's place in the package.
    pub fn library(self) -> String {
        format!("lib/{}/libquayholm.so", self.name())
    }

    pub fn output(self) -> &'static str {
        match self {
            Self::Arm64 => "dist/quayholm.apk",
            Self::X86_64 => "dist/quayholm-x86_64.apk",
        }
    }
}
