# Sums up the referee's SGF for the player named ttt. A game that the opponent forfeits is left
# out; one that ttt forfeits is a loss. The two games of an opening count as one trial in the error.
#
# If a brain fails to start, the record blames whoever is to move. So `absences` says how many of
# the games without a move were the opponent's fault.

BEGIN {
    RS = ")" # a game at a time
}

function tag(name) {
    match($0, name "\\[[^]]*")
    return substr($0, RSTART + length(name) + 1, RLENGTH - length(name) - 1)
}

function elo(score) {
    score = score < 0.001 ? 0.001 : score > 0.999 ? 0.999 : score
    return 400 * log(score / (1 - score)) / log(10)
}

{
    colour = tag("PB") == "ttt" ? "B" : "W"
    for (rest = $0; match(rest, /[BW]\[..\]C\[[0-9]+ms/); rest = substr(rest, RSTART + RLENGTH)) {
        theirs = substr(rest, RSTART, 1) != colour
        ms = substr(rest, RSTART + 7, RLENGTH - 9) + 0
        moves[theirs]++
        spent[theirs] += ms
        if (ms > longest[theirs])
            longest[theirs] = ms
    }
}

/\(;/ {
    result = tag("RE") == "0" ? 0.5 : substr(tag("RE"), 1, 1) == colour
    if (tag("TE") !~ /five connection|^Draw/) {
        if ($0 !~ /C\[[0-9]+ms/)
            result = absences-- > 0
        forfeits[result == 1]++
        if (result == 1)
            next
    }
    pair = int(tag("GN") / 2 + 0.5)
    pair_points[pair] += result
    pair_games[pair]++
    results[2 * result]++
    games++
    points += result
}

END {
    if (!games) {
        print "no game was finished"
        exit 1
    }
    score = points / games
    for (pair in pair_games)
        squares += (pair_points[pair] - score * pair_games[pair]) ^ 2
    error = 1.96 * sqrt(squares) / games
    printf "%d games: +%d =%d -%d, %.1f%%", games, results[2], results[1], results[0], 100 * score
    # A clean sweep has no finite Elo, and no spread to take an error from.
    if (score > 0 && score < 1)
        printf " +- %.1f, %+.0f Elo +- %.0f (95%%)", 100 * error, elo(score),
            (elo(score + error) - elo(score - error)) / 2
    print ""
    for (theirs = 0; theirs <= 1; theirs++)
        printf "%s: %d forfeits; %.0f ms a move, at most %d\n", theirs ? "opponent" : "ttt",
            forfeits[theirs], spent[theirs] / (moves[theirs] ? moves[theirs] : 1), longest[theirs]
}
