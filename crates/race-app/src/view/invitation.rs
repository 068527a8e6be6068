//! How a guest gets in: an address and a short code, and a QR code that holds both.

use std::net::SocketAddr;

use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;

use crate::room::Secret;

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
    pub address: String,
    /// The machine's other addresses, to try if nobody gets in.
    others: Vec<String>,
    pub code: Secret,
    /// An SVG file.
    qr: String,
}

impl Invitation {
    /// An invitation to the first of these addresses, if there are any.
    pub fn new(addresses: &[SocketAddr], code: &Secret) -> Option<Self> {
        let (first, others) = addresses.split_first()?;
        let address = format!("http://{first}");
        let others = others.iter().map(|other| other.ip().to_string()).collect();
        let qr = QrCode::encode_text(&format!("{address}/#join={code}"), QrCodeEcc::Low).ok()?;
        Some(Self { address, others, code: code.clone(), qr: svg(&qr) })
    }
}

fn svg(qr: &QrCode) -> String {
    let modules = (0..qr.size()).flat_map(|y| (0..qr.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| qr.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let (corner, side) = (-QUIET_ZONE, qr.size() + 2 * QUIET_ZONE);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='{corner} {corner} {side} {side}'>\
         <path d='M{corner} {corner}h{side}v{side}h-{side}z' fill='white'/><path d='{path}'/></svg>"
    )
}
