//! Tests that a panic in a sync ends only that sync. It is a program, because `cargo test` always
//! unwinds, whatever the profile says. `./dev test` runs it with the release profile's settings.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/lan/device.rs"]
mod device;

use device::{Device, failed};

fn main() {
    let (desk, phone) = (Device::new("Desk", 0), Device::new("Phone", 0));
    phone.pair(&desk);
    // First on the device that answers, and then on the one that calls.
    for (faulty, other) in [(&desk, &phone), (&phone, &desk)] {
        other.play(1);
        faulty.host.get().panics_in_merge = true;
        phone.sync(&desk);
        assert_eq!(
            [faulty.outcome(), other.outcome()],
            [failed("internal"), failed("interrupted")]
        );

        faulty.host.get().panics_in_merge = false;
        assert_eq!(phone.sync(&desk).map(|outcome| outcome["kind"] == "done"), [true, true]);
        assert_eq!(desk.saved(), phone.saved());
    }
    println!("Both devices survived a panic, and synced afterwards.");
}
