use arad_tables::Format::{Html, Latex, Markdown, Text};

use super::{escape, inline, render};

#[test]
fn emphasis_and_mathematics_reach_each_format() {
    let text = r"**Not** *A\** if $h_1 \le b^{d+1}$";
    for (format, written) in [
        (
            Html,
            "<strong>Not</strong> <em>A*</em> if <i>h</i><sub>1</sub> ≤ <i>b</i><sup><i>d</i>+1</sup>",
        ),
        (Latex, r"\textbf{Not} \emph{A{*}} if $h_{1} \le  b^{{d+1}}$"),
        (Markdown, r"**Not** *A\** if $h_{1} \le  b^{{d+1}}$"),
        (Text, "Not A* if h_1 ≤ b^(d+1)"),
    ] {
        assert_eq!(inline(text, format), written);
    }
}

#[test]
fn all_else_stays_text() {
    let deep = format!("${}x{}$", "{".repeat(500), "}".repeat(500));
    for text in [
        "A* and IDA* take 2*3*4 steps_in_all",
        "It costs $5, or $6 and 7$8",
        "<script>x</script> ![a](b) [c](d)",
        r"$\input{x}$ $a^b^c$ $x}$ $5%$",
        &deep,
    ] {
        for format in [Html, Latex, Markdown, Text] {
            assert_eq!(inline(text, format), escape(text, format));
        }
    }
}

#[test]
fn a_blank_line_of_any_kind_parts_paragraphs() {
    assert_eq!(render("a\r\nb\r\n \r\nc", Html), "<p>a b</p>\n\n<p>c</p>\n");
}
