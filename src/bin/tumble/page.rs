//! Parts of a web page, which needs no other file.

use tumble::cube::Net;

use crate::goal::SetName;

pub(crate) fn head(title: &str) -> String {
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{}</style>\n<h1>{title}</h1>",
        include_str!("page.css")
    )
}

/// The whole cube, or as much as shows a case of the `set`.
pub(crate) fn pictures(net: &Net, set: Option<SetName>) -> String {
    if set.is_some_and(SetName::is_seen_from_above) {
        return net.to_svg_top();
    }
    net.to_svg_3d() + &net.to_svg()
}

/// Pictures, with some HTML beside them.
pub(crate) fn section(pictures: &str, body: &str) -> String {
    format!("<section><figure>{pictures}</figure><div>{body}</div></section>")
}
