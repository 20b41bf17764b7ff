#!/usr/bin/env bash
# The one-file samples: each is linted, built against the installed library, and must play the
# same seeded game as the C++ one, whose declarations are the header's own.
source "$(dirname "$0")/../lib.sh"
need g++ clang-format clang-tidy mono-mcs mono-runtime libmono-system-core4.0-cil libjna-java luajit lua-check

# These two often come from elsewhere than Debian.
command -v javac >/dev/null || need default-jdk-headless
command -v rustc >/dev/null || need rustc rust-clippy rustfmt

use_installed_library
samples=$root/examples/ffi
cd "$scratch"

cpp() {
    local cflags libs
    read -ra cflags <<<"-std=c++17 -Wall -Wextra -Wpedantic -Wshadow $(pkg-config --cflags ttt)"
    read -ra libs <<<"$(pkg-config --libs ttt)"
    clang-format --dry-run --Werror "$samples/cpp/play.cpp"
    # The library's results are C's: 0 and 1 for false and true.
    clang-tidy --quiet --checks=-readability-implicit-bool-conversion "$samples/cpp/play.cpp" \
        -- "${cflags[@]}"
    g++ -Werror "${cflags[@]}" "$samples/cpp/play.cpp" "${libs[@]}" -o play-cpp
    ./play-cpp | tee expected
    local whole='^(X [a-c][1-3];O [a-c][1-3];){2,4}X [a-c][1-3];X wins( [a-c][1-3]){3};'
    grep -qE "${whole}One more move: the game is over;\$" <<<"$(tr '\n' ';' <expected)"
}

csharp() {
    mcs -warn:4 -warnaserror "$samples/csharp/Play.cs" -out:Play.exe
    mono Play.exe | diff expected -
}

rust() {
    rustfmt --check --edition 2021 "$samples/rust/play.rs"
    clippy-driver --edition 2021 -D warnings "$samples/rust/play.rs" -o play-rust \
        -L "$(pkg-config --variable=libdir ttt)"
    ./play-rust | diff expected -
}

jvm() {
    javac -Xlint:all -Werror -cp /usr/share/java/jna.jar -d . "$samples/java/Play.java"
    java -cp /usr/share/java/jna.jar:. Play | diff expected -
}

lua() {
    luacheck --std luajit --max-line-length 100 "$samples/luajit/play.lua"
    luajit "$samples/luajit/play.lua" | diff expected -
}

check C++ cpp
check C# csharp
check Rust rust
check Java jvm
check LuaJIT lua
