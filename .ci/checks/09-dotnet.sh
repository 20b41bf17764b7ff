#!/usr/bin/env bash
# The NuGet package, and on it, outside the checkout: its tests, its README and the XAML app.
source "$(dirname "$0")/../lib.sh"
need cmake unzip mono-devel gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-mingw-w64-x86-64-win32 libfontconfig1 libice6 libsm6 xvfb xauth xdotool

if ! dotnet --list-sdks 2>/dev/null | grep -q '^10\.'; then
    skip ".NET" "Debian does not have the .NET 10 SDK, and it is not on PATH"
    exit 0
fi

make_outside
feed=$outside/feed
export DOTNET_CLI_TELEMETRY_OPTOUT=1 AVALONIA_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1
# No build server outlives the script. MSBuild takes its properties from the environment too.
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false TreatWarningsAsErrors=true
export RestoreAdditionalProjectSources=$feed NuGetAudit=false
# NuGet would keep an earlier package of the same version.
export NUGET_PACKAGES=$root/build/nuget
rm -rf "$NUGET_PACKAGES/libttt"

# copy TO PATH...: copies those files of the checkout that git does not ignore.
copy() {
    mkdir -p "$1"
    git ls-files -z --cached --others --exclude-standard -- "${@:2}" | xargs -0 cp --parents -t "$1"
}

# From the README's command, in a checkout where nothing has been built.
packs() {
    copy "$outside/lib ttt" LICENSE configure.ac ttt.pc.in include lib examples/ffi/dotnet tests/bench/packages
    mkdir "$feed"
    dotnet pack "$outside/lib ttt/examples/ffi/dotnet" -o "$feed"
    unzip -q "$feed"/libttt.*.nupkg -d "$scratch/package"
}

holds_each_system_s_library() {
    cd "$scratch/package"
    cmp LICENSE "$root/LICENSE"
    grep -q 'M:Ttt.Engine.ChooseAsync' lib/netstandard2.1/Ttt.Managed.xml
    grep -q 'M:Ttt.GameRecord.Save' lib/net8.0/Ttt.Managed.xml
    readelf -h runtimes/linux-x64/native/libttt.so | grep X86-64
    readelf -h runtimes/linux-arm64/native/libttt.so | grep AArch64
    diff <(printf '%s\n' KERNEL32.dll msvcrt.dll) \
        <(x86_64-w64-mingw32-objdump -p runtimes/win-x64/native/libttt.dll | sed -n 's/.*DLL Name: //p')
}

# Each example becomes a block of one program.
runs_the_readme() {
    mkdir "$outside/ttt"
    cd "$outside/ttt"
    dotnet new console --no-restore
    dotnet add package libttt --source "$feed"
    awk 'BEGIN { print "using Ttt;" }
         /^```csharp/ { inside = 1; print "{"; next }
         inside && /^```/ { inside = 0; print "}" }
         inside && $0 != "using Ttt;"' "$root/examples/ffi/dotnet/README.md" >Program.cs
    dotnet run | tee output
    grep -qx 'Winner: None' output
}

# As under Unity on iOS: .NET Standard's assembly finds the functions in the program itself.
runs_under_mono() {
    dotnet build "$outside/lib ttt/examples/ffi/dotnet" -f netstandard2.1 -p:LinkStatically=true -o "$scratch/mono"
    cd "$scratch/mono"
    mcs -r:Ttt.Managed.dll -r:Facades/netstandard.dll "$root/tests/ffi/mono/Smoke.cs" -out:Smoke.exe
    { mono Smoke.exe 2>&1 || true; } | grep EntryPointNotFoundException
    LD_PRELOAD=$scratch/package/runtimes/linux-x64/native/libttt.so mono Smoke.exe | diff - <(echo "Full 9 Café")
}

# passes FOLDER OPTION...: `dotnet test` alone would also pass if it found no test.
passes() {
    dotnet test "$outside/user/$1" "${@:2}" -- RunConfiguration.TreatNoTestsAsError=true
}

opens_a_window() {
    # shellcheck disable=SC2016 # for the inner shell
    xvfb-run -a bash -c '"$0" & trap "kill $!" EXIT
        timeout 60 xdotool search --sync --onlyvisible --name Tic-tac-toe' \
        "$outside/user/examples/xaml/bin/Debug/net10.0/TicTacToe"
}

is_formatted() {
    cd "$outside"
    dotnet new sln --name all
    dotnet sln all.slnx add --in-root "lib ttt"/{examples/ffi,tests/bench/packages}/dotnet user/{tests/ffi/dotnet,examples/xaml,tests/xaml}
    dotnet restore "lib ttt/tests/bench/packages/dotnet"
    dotnet format all.slnx --verify-no-changes --no-restore
}

check "the package packs" packs
((failed == 0)) || exit 0
copy "$outside/user" tests/ffi/dotnet examples/xaml tests/xaml

check "it holds the library for three systems" holds_each_system_s_library
check "a new project runs the README's examples" runs_the_readme
check "it runs under Mono, linked statically" runs_under_mono
check "the package passes its tests" passes tests/ffi/dotnet
check "the XAML app passes its headless tests" passes tests/xaml
check "the XAML app opens a window" opens_a_window
check "dotnet format" is_formatted
