//! Joins the data with the page's template, style and script into one file that needs no network.

use crate::data::Report;

const TEMPLATE: &str = include_str!("page/index.html");
const STYLE: &str = include_str!("page/style.css");
const SCRIPT: &str = concat!(
    include_str!("page/types.js"),
    include_str!("page/parts.js"),
    include_str!("page/loops.js"),
    include_str!("page/overview.js"),
    include_str!("page/source.js"),
    include_str!("page/grid.js"),
    include_str!("page/function.js"),
    include_str!("page/main.js"),
);

pub fn html(report: &Report) -> String {
    // Only a `<` can end a script or start a comment in one, and JSON has it nowhere but in strings.
    let json = serde_json::to_string(report).expect("a report holds only plain data").replace('<', "\\u003c");
    // The data goes in last, so that nothing in it is taken for a placeholder.
    TEMPLATE.replace("/* style */", STYLE).replace("/* script */", SCRIPT).replace("/* data */", &json)
}
