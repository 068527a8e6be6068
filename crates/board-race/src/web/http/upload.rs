//! Files that come from the page, and files that go to it.

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, Query, Request};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use serde::Deserialize;

use crate::web::rejection::{Rejection, Result};

/// A file of at most `MIB` mebibytes, which is the whole body of a request. The page has
/// each limit too, in `studio/drop.js`.
#[derive(Debug)]
pub struct Upload<const MIB: u64> {
    /// What the user's file is called. It is only text, and never a path.
    pub name: String,
    pub bytes: Bytes,
}

#[derive(Debug, Default, Deserialize)]
struct FileName {
    file: String,
}

impl<State: Sync, const MIB: u64> FromRequest<State> for Upload<MIB> {
    type Rejection = Rejection;

    async fn from_request(request: Request, _: &State) -> Result<Self> {
        let Query(FileName { file: name }) = Query::try_from_uri(request.uri()).unwrap_or_default();
        let (body, too_large) = (request.into_body(), Rejection::TooLarge { limit_mib: MIB });
        if body.size_hint().lower() > MIB << 20 {
            tokio::spawn(discard(body));
            return Err(too_large);
        }
        // Gathering the chunks first, as axum does, would hold a workbook of photos twice.
        let mut bytes = Vec::with_capacity(body.size_hint().lower() as usize);
        let mut chunks = body.into_data_stream();
        while let Some(chunk) = chunks.next().await {
            bytes.extend_from_slice(&chunk.or(Err(Rejection::Failed))?);
            if bytes.len() as u64 > MIB << 20 {
                return Err(too_large);
            }
        }
        Ok(Self { name, bytes: bytes.into() })
    }
}

/// A browser that is cut off while it sends shows a network error instead of the answer.
async fn discard(body: Body) {
    let mut chunks = body.into_data_stream();
    while let Some(Ok(_)) = chunks.next().await {}
}

/// A response that the page saves as a file with this name.
pub fn attachment(name: &str, media_type: &'static str, content: impl Into<Body>) -> Response {
    let name: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let disposition = format!("attachment; filename*=UTF-8''{name}");
    let headers =
        [(header::CONTENT_TYPE, media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)];
    (headers, content.into()).into_response()
}

#[cfg(test)]
mod tests {
    use race_core::board::limits::PICTURE_MIB;
    use race_image::archive::ARCHIVE_MIB;
    use race_import::FILE_MIB;

    #[test]
    fn the_page_has_the_same_limits() {
        let limits = format!("lists: {FILE_MIB}, boards: {ARCHIVE_MIB}, pictures: {PICTURE_MIB} ");
        assert!(include_str!("../../../web/page/studio/drop.js").contains(&limits));
    }
}
