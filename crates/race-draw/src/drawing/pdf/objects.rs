//! The numbered objects that a PDF is made of.

use pdf_writer::{Filter, Pdf, Ref};

pub struct Objects {
    pub pdf: Pdf,
    next: Ref,
}

impl Objects {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next: Ref::new(1) }
    }

    /// A number for an object that has yet to be written.
    pub fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    /// Writes the bytes as a compressed stream.
    pub fn stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.reserve();
        self.pdf.stream(id, &deflate(bytes)).filter(Filter::FlateDecode);
        id
    }
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    const USUAL_LEVEL: u8 = 6;
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, USUAL_LEVEL)
}
