# Sums up `gcov --stdout` for the files under lib/ in `top`, and fails below `least` percent.
# A header's line is covered if any file that includes it ran it. The rest go to uncovered.txt.
BEGIN { FS = ":" }

$2 == 0 && $3 == "Source" {
    file = index($4, top) == 1 ? substr($4, length(top) + 1) : $4
    sub(/^(\.\.\/)+/, "", file)
    while (sub(/[^\/.]+\/\.\.\//, "", file))
        continue
}

file ~ /^lib\// && $1 ~ /^ *([0-9]+\*?|#####)$/ {
    line = file ":" ($2 + 0)
    if (!(line in text))
        lines[file]++
    text[line] = $0
    if ($1 !~ /#/ && !ran[line]++)
        covered[file]++
}

function row(name, part, whole) {
    return sprintf("%-36s %5d of %5d lines %6.1f%%", name, part, whole, 100 * part / whole)
}

END {
    uncovered = "sort -t : -k 1,1 -k 2,2n >uncovered.txt"
    printf "" | uncovered
    for (line in text) {
        sub(/^[^:]*:[^:]*: */, "", text[line])
        if (!ran[line])
            print line ": " text[line] | uncovered
    }
    for (file in lines) {
        print row(file, covered[file], lines[file]) | "sort"
        all_lines += lines[file]
        all_covered += covered[file]
    }
    close("sort")
    if (all_lines == 0) {
        print "gcov reported nothing"
        exit 1
    }
    print row("all", all_covered, all_lines)
    exit 100 * all_covered < least * all_lines
}
