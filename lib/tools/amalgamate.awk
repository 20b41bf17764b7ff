# Joins the library's C files, named as arguments, into one that needs only ttt.h beside it.
#
#     awk -v top=. -v version=1.2.3 -f amalgamate.awk lib/a.c lib/b.c >ttt.c

function fail(message) {
    print "amalgamate: " message >"/dev/stderr"
    exit 1
}

# The path of `name` as the file `from` includes it.
function resolve(from, name) {
    sub(/[^\/]*$/, "", from)
    while (sub(/^\.\.\//, "", name))
        sub(/[^\/]*\/$/, "", from)
    return from name
}

# Fills lines[1..n] and returns n.
function read_lines(path, lines,    count, status, line) {
    while ((status = getline line <(top "/" path)) > 0)
        lines[++count] = line
    close(top "/" path)
    if (status < 0)
        fail("cannot read " path)
    return count
}

function includes_windows_h(path,    lines, i) {
    for (i = read_lines(path, lines); i > 0; i--)
        if (lines[i] ~ /^#include <windows\.h>/)
            return 1
    return 0
}

# The #if for a C file in a backend's folder, which a switch can leave out; or "".
function switch_for(path,    parts) {
    if (path !~ /^lib\/engine\/backends\/.*\/.*\.c$/)
        return ""
    split(path, parts, "/")
    return "#if !defined(TTT_NO_SEARCH)" \
        (parts[4] == "mnk" ? "" : " && !defined(TTT_NO_" toupper(parts[4]) ")")
}

# Prints a file with its own headers in place. A header is left out once it is sure to have been
# compiled, which is when it has a guard and stood outside every other #if.
# A switch leaves out only what follows a C file's last header, so that this holds there too.
function emit(path, conditional,    lines, count, i, line, depth, guarded, quoted, last_include) {
    if (path in emitted)
        return
    count = read_lines(path, lines)
    print "\n/* ======== " path " ======== */\n"
    if (switch_for(path))
        for (i = 1; i <= count; i++)
            last_include = lines[i] ~ /^ *# *include.*\.h[">]/ ? i : last_include
    for (i = 1; i <= count; i++) {
        line = lines[i]
        if (line ~ /^#ifndef .*_H$/ && depth == 0 && lines[i + 1] ~ /^#define /) {
            guarded = 1
            if (!conditional)
                emitted[path] = 1
        }
        depth += (line ~ /^ *# *if/) - (line ~ /^ *# *endif/)

        if (line ~ /^ *# *include "/ && line !~ /"config\.h"/) {
            split(line, quoted, "\"")
            emit(resolve(path, quoted[2]), conditional || depth > guarded)
        } else if (line !~ /^#include <ttt\.h>/) {
            print line
        }
        if (last_include && i >= last_include && depth == 0) {
            print switch_for(path)
            last_include = 0
        }
    }
    if (switch_for(path))
        print "#endif"
}

BEGIN {
    print "/*\n * libttt " version " in one file, made by `make amalgamation`."
    print " * Compile it as C11 with ttt.h beside it; docs/building.md lists the options.\n *"
    count = read_lines("LICENSE", license)
    for (i = 1; i <= count; i++)
        print " *" (license[i] == "" ? "" : " " license[i])
    print " */"

    emit("lib/base/platform.h")
    print "\n#include \"ttt.h\""
    # What a switch leaves out may be the only user of something in a header.
    print "\n#if defined(__clang__) && \\"
    print "    (defined(TTT_NO_SEARCH) || defined(TTT_NO_GOMOKU) || defined(TTT_NO_CONNECT4) || \\"
    print "     defined(TTT_NO_ULTIMATE) || defined(TTT_NO_VARIANTS))"
    print "#pragma clang diagnostic ignored \"-Wunused-function\"\n#endif"
    # windows.h defines everyday words such as `near`, so what includes it comes last.
    for (last = 0; last <= 1; last++)
        for (i = 1; i < ARGC; i++)
            if (ARGV[i] ~ /\.c$/ && includes_windows_h(ARGV[i]) == last)
                emit(ARGV[i])
}
