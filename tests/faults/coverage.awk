# Sums up `gcov -bc --stdout` for the files under lib/ in `top`, and fails below `least` percent.
# A header's line or branch is covered if any file that includes it ran it. The rest go to
# uncovered.txt.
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
    way = 0
    if ($1 !~ /#/ && !ran[line]++)
        covered[file]++
}

file ~ /^lib\// && /^branch / {
    branch = line SUBSEP way++
    if (!(branch in went))
        branches[file]++
    if (/taken [1-9]/ && !went[branch]++)
        taken[file]++
    went[branch] += 0
}

function share(part, whole, what) {
    return sprintf("%5d of %5d %s %5.1f%%", part, whole, what, whole ? 100 * part / whole : 100)
}

function row(name) {
    return sprintf("%-40s %s  %s", name, share(covered[name], lines[name], "lines"),
                   share(taken[name], branches[name], "branches"))
}

END {
    uncovered = "sort -t : -k 1,1 -k 2,2n >uncovered.txt"
    printf "" | uncovered
    for (branch in went)
        if (!went[branch])
            missed[substr(branch, 1, index(branch, SUBSEP) - 1)]++
    for (line in text) {
        sub(/^[^:]*:[^:]*: */, "", text[line])
        if (!ran[line])
            print line ": never ran: " text[line] | uncovered
        else if (line in missed)
            print line ": " missed[line] " untaken: " text[line] | uncovered
    }
    for (file in lines) {
        print row(file) | "sort"
        all_lines += lines[file]
        covered["all"] += covered[file]
        branches["all"] += branches[file]
        taken["all"] += taken[file]
    }
    close("sort")
    if (all_lines == 0) {
        print "gcov reported nothing"
        exit 1
    }
    lines["all"] = all_lines
    print row("all")
    exit 100 * covered["all"] < least * all_lines || 100 * taken["all"] < least * branches["all"]
}
