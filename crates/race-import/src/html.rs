//! The plain text of a piece of HTML.

use html5gum::{StartTag, Token, Tokenizer};

use crate::script::Script;

/// Stands in a text where a picture was, so that the question is left out by name.
pub(crate) const PICTURE: char = '\u{fffc}';

/// Whether a text has what is probably a tag or an entity.
pub(crate) fn has_markup(text: &str) -> bool {
    const SIGNS: &str = "<br <div <p> <img </a> </b> </i> </u> </p> </em> </s </font> &nbsp; &quot; &amp; &lt; &gt; \
         acute; uml; quo; &#";
    text.contains(['<', '&']) && SIGNS.split(' ').any(|sign| text.contains(sign))
}

pub(crate) fn plain(html: &str) -> String {
    let mut text = String::new();
    // The outermost open element that changes its text: its name, its start and the change.
    let mut open: Option<(Vec<u8>, usize, Option<Script>)> = None;
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::String(part) => text += &String::from_utf8_lossy(&part),
            Token::StartTag(tag) => match &tag.name[..] {
                b"br" => text.push('\n'),
                // The back of an Anki card repeats its front above this line.
                b"hr" if tag.attributes.get(&b"id"[..]).is_some_and(|id| id[..] == *b"answer") => {
                    (text, open) = (String::new(), None);
                }
                b"td" | b"th" => text.push(' '),
                b"img" | b"svg" | b"math" | b"audio" | b"video" | b"iframe" => text.push(PICTURE),
                name if is_block(name) => end_line(&mut text),
                name @ (b"style" | b"script") => open = Some((name.to_vec(), text.len(), None)),
                name => {
                    let changing =
                        script(&tag).map(|script| (name.to_vec(), text.len(), Some(script)));
                    open = open.or(changing);
                }
            },
            Token::EndTag(tag) => {
                if let Some((_, start, script)) = open.take_if(|(name, ..)| *name == tag.name[..]) {
                    let run = text.split_off(start);
                    text.extend(script.map(|script| script.write(&run)));
                } else if is_block(&tag.name) {
                    end_line(&mut text);
                }
            }
            _ => {}
        }
    }
    text
}

/// A text with its entities, such as `&quot;`, as characters. It has no tags.
pub(crate) fn decode_entities(text: &str) -> String {
    plain(&text.replace('<', "&lt;"))
}

fn script(tag: &StartTag<()>) -> Option<Script> {
    let style = tag.attributes.get(&b"style"[..]).map(|style| String::from_utf8_lossy(style));
    match &tag.name[..] {
        b"sup" => Some(Script::Super),
        b"sub" => Some(Script::Sub),
        b"u" => Some(Script::Underlined),
        _ => style?.contains("underline").then_some(Script::Underlined),
    }
}

fn is_block(name: &[u8]) -> bool {
    matches!(name, b"p" | b"div" | b"li" | b"tr" | b"hr" | b"pre" | [b'h', b'1'..=b'6'])
}

fn end_line(text: &mut String) {
    if !text.ends_with('\n') {
        text.push('\n');
    }
}
