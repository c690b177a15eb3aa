//! Keeps a user's text from being taken for markup, code or terminal commands.

/// Text on one line, with `?` for each character that would steer a terminal, reorder the line or break XML.
pub fn plain(text: &str) -> String {
    let steers = |symbol: char| {
        symbol.is_control()
            || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(steers, "?")
}

/// [`plain`] text, fit for an HTML or SVG element or a quoted attribute.
pub fn markup(text: &str) -> String {
    [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")]
        .iter()
        .fold(plain(text), |text, (symbol, entity)| text.replace(*symbol, entity))
}

/// A JSON document with the same value, fit to stand inside a `<script>` element.
pub fn json_in_script(json: &str) -> String {
    json.replace('<', "\\u003c")
}
