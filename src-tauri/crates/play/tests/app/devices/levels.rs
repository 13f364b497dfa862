use ninelives_play::Backup;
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
fn the_same_level_on_two_devices_is_one_level() {
    let (mut phone, mut desk) = (device("cat", 1), device("cat", 2));
    let levels: Vec<_> = (0..600).map(|number| corridor(&number.to_string())).collect();
    for player in [&mut phone, &mut desk] {
        player.open_file("pack", json!({"levels": levels}).to_string()).unwrap();
    }
    let mut merged = Backup::read(phone.export().as_bytes()).unwrap();
    merged.merge(Backup::read(desk.export().as_bytes()).unwrap());
    assert_eq!(merged.text().matches("square4").count(), 600);
    assert_eq!(phone.give_part(&mut desk, 1 << 20, 1).levels, 0);
    let listed = desk.shelf(json!({"type": "list"}));
    assert_eq!(listed.len(), 600);

    desk.shelf(json!({"type": "remove", "id": listed[0]["id"]}));
    desk.give_part(&mut phone, 1 << 20, 1);
    assert_eq!(phone.level_names().len(), 599);
}
