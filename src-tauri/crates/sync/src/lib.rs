//! Pairing and sync between two installed apps on a local network.
