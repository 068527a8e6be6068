//! Letting other devices in, and shutting them out.

use std::net::IpAddr;

use axum::extract::State;
use axum::{Extension, Json};
use serde::Deserialize;

use super::{Language, Shared};
use crate::web::rejection::{Rejection, Result};

#[derive(Debug, Deserialize)]
pub struct Wish {
    /// The one of this machine's addresses to show. Without it, the likeliest is shown.
    address: Option<IpAddr>,
}

/// If they may join already, it looks for new networks, and the guests stay.
pub async fn open(
    State(app): Shared,
    Extension(messages): Language,
    Json(Wish { address }): Json<Wish>,
) -> Result<Json<()>> {
    let mut addresses = app.door.open(messages).map_err(Rejection::for_host)?;
    addresses.sort_by_key(|open| Some(open.ip()) != address);
    app.in_room(move |live| {
        live.share(addresses);
        Ok(Json(()))
    })
    .await
}

pub async fn shut(State(app): Shared) -> Result<Json<()>> {
    app.door.shut();
    app.in_room(|live| live.stop_sharing()).await.map(Json)
}
