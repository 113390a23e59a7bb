//! What the app keeps in the browser and runs in it. None of this is called while rendering on
//! the server.

pub mod session;
pub mod storage;
mod tasks;

pub use tasks::Tasks;
