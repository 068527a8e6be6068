//! What stands between the network and the routes.

pub mod connections;
pub mod door;
pub mod files;
pub mod guard;
pub mod limits;
pub mod methods;
pub mod network;
pub mod upload;
