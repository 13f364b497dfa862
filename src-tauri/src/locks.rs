use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in one request must not keep the other games from being saved.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
