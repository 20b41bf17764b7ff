# Turns the public header into the API reference.
#
#     awk -f reference.awk include/ttt.h >docs/api.md
#
# The header is blocks with blank lines between them. A block is a comment, declarations, or a
# comment and then declarations. The first comment holds the conventions, and a comment that
# begins with a rule of dashes opens a section.

# Puts names with an underscore in backquotes, and links to the other pages.
function marked_up(text,    out, word) {
    while (match(text, /`[^`]*`|docs\/[a-z]+\.md|[A-Za-z0-9*]*_[A-Za-z0-9_*]*/)) {
        word = substr(text, RSTART, RLENGTH)
        if (word ~ /^docs\//)
            word = "[" substr(word, 6) "](" substr(word, 6) ")"
        else if (word !~ /^`/)
            word = "`" word "`"
        out = out substr(text, 1, RSTART - 1) word
        text = substr(text, RSTART + RLENGTH)
    }
    return out text
}

function add_prose(line) {
    sub(/^(\/\*| \*\/| \*) ?/, "", line)
    sub(/ *\*\/$/, "", line)
    if (line != "" || (prose != "" && section == ""))
        prose = prose marked_up(line) "\n"
}

# A convention is a word in the margin and an indented paragraph.
function add_convention(line) {
    if (sub(/^ \*  +/, "", line))
        line = "  " line
    else if (substr(line, 4, 9) ~ /^[A-Z][a-z]+  +$/)
        line = "- **" $2 "**" ($2 ~ /^(Text|Lists|Cells)$/ ? " " : ". ") substr(line, 13)
    add_prose(line)
}

function add_code(line) {
    if (sub(/^TTT_API /, "", line) && match(line, /ttt_[a-z_]+\(/))
        names = names (names == "" ? "" : ", ") "`" substr(line, RSTART, RLENGTH - 1) "`"
    else
        sub(/^        /, "", line)
    code = code line "\n"
}

function end_block() {
    if (names != "")
        body = body "\n### " names "\n\n```c\n" code "```\n"
    if (prose != "")
        body = body "\n" prose
    if (names == "" && code != "")
        body = body "\n```c\n" code "```\n"
    names = prose = code = ""
}

function begin_section(title) {
    gsub(/^\/\* -+ | -+ \*\/$/, "", title)
    section = title
    sub(/:.*/, "", section)
    anchor = tolower(section)
    gsub(/ /, "-", anchor)
    contents = contents (contents == "" ? "" : " | ") "[" section "](#" anchor ")"
    body = body "\n## " section "\n"
    if (sub(/^[^:]*: /, "", title))
        body = body "\n" toupper(substr(title, 1, 1)) substr(title, 2) ".\n"
}

/^ \* What holds/ { in_conventions = 1 }
in_conventions && /^ \*\// { in_conventions = 0; end_block() }
in_conventions { add_convention($0); next }

/^\/\* ---- / { begin_section($0); next }
/^#ifdef __cplusplus/ && section != "" { exit }
section == "" { next }

/^$/ { end_block(); next }
/^(\/\*| \*)/ { add_prose($0); next }
{ add_code($0) }

END {
    print "<!-- Written from include/ttt.h by `make reference`; do not edit. -->"
    print "# API reference\n"
    print "Everything in [`ttt.h`](../include/ttt.h). [Embedding](embedding.md) is the guide.\n"
    printf "%s\n%s", contents, body
}
