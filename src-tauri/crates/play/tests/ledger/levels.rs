use serde_json::json;

use crate::device::{corridor, device, sync};

#[test]
fn levels_made_apart_stand_in_one_order_on_both_devices() {
    let (mut phone, mut desk) = (device("cat", 1), device("cat", 2));
    phone.shelf(json!({"type": "keep", "level": corridor("phone")}));
    desk.shelf(json!({"type": "keep", "level": corridor("desk")}));
    sync(&mut phone, &mut desk);
    let shelf = phone.shelf(json!({"type": "list"}));
    assert_eq!(shelf.len(), 2);
    assert_eq!(desk.shelf(json!({"type": "list"})), shelf);
}

#[test]
fn a_shelf_that_a_merge_overfilled_still_knows_its_own_levels() {
    let (mut phone, mut desk) = (device("cat", 1), device("cat", 2));
    let levels: Vec<_> = (0..1000).map(|number| corridor(&number.to_string())).collect();
    let pack = json!({"levels": levels}).to_string();
    phone.shelf(json!({"type": "keep", "level": corridor("phone")}));
    let import = json!({"type": "levels", "command": {"type": "import", "bytes": pack.as_bytes()}});
    desk.ask(import.clone()).unwrap();
    phone.give(&mut desk);
    assert_eq!(desk.ask(import).unwrap()["duplicates"], 1000);
}
