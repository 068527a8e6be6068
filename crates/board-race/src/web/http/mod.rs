//! What stands between the network and the routes.

pub mod connections;
pub mod files;
pub mod guard;
pub mod limits;
pub mod network;
pub mod upload;
