//! The page keeps clear of the notch and the home bar itself. Left alone, iOS would also take them off the
//! web view's height, and leave an empty band below the page.

use objc2::MainThreadMarker;
use objc2_ui_kit::{
    UIApplication, UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UIView,
};

pub fn remove() {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    #[expect(deprecated, reason = "it works with scenes and without, as its successor does not")]
    let windows = UIApplication::sharedApplication(main_thread).windows();
    windows.iter().for_each(|window| remove_within(&window));
}

fn remove_within(view: &UIView) {
    match view.downcast_ref::<UIScrollView>() {
        Some(scroll_view) => scroll_view
            .setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never),
        None => view.subviews().iter().for_each(|child| remove_within(&child)),
    }
}
