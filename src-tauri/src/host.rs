use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ninelives_play::Error;
use tauri::AppHandle;

use crate::{engine::Engine, saves};

/// Holds the engine, once this process has the saves to itself.
#[derive(Default)]
pub struct Host(Mutex<Option<Arc<Engine>>>);

impl Host {
    /// Fails while another instance has the saves open, and tries again at each call.
    pub fn engine(&self, handle: &AppHandle) -> Result<Arc<Engine>, Error> {
        let mut slot = lock(&self.0);
        let engine = match slot.take() {
            Some(engine) => engine,
            None => Engine::start(handle.clone(), saves::open(handle)?),
        };
        Ok(Arc::clone(slot.insert(engine)))
    }

    /// Pauses every game, and returns when all is saved.
    pub fn suspend(&self) {
        let engine = lock(&self.0).clone();
        if let Some(engine) = engine {
            engine.suspend();
        }
    }
}

/// A panic in one request must not keep the other games from being saved.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
