#!/usr/bin/env bash
# The release archive is complete, and builds, tests, installs and uninstalls cleanly.
source "$(dirname "$0")/../lib.sh"
need check libexpat1-dev strace g++ libadwaita-1-dev libfluidsynth-dev

# A few tests will do here: the next check shows that the archive has the rest.
distcheck() {
    configure_in "$scratch"
    make -s -C "$scratch" -j "$(nproc)" distcheck VERBOSE=1 \
        DISTCHECK_CONFIGURE_FLAGS='CFLAGS=-O0 --enable-amalgamation --disable-dependency-tracking' \
        check_PROGRAMS='tests/record/files_test examples/hello/hello' \
        TESTS='tests/record/files_test tests/hello/hello_test.sh tests/abi/exports_test.sh'
}

# Dotfiles serve only development.
archive_holds_every_tracked_file() {
    comm -23 <(git ls-files | grep -vE '(^|/)\.' | sort) \
        <(tar -tf "$scratch"/libttt-*.tar.gz | cut -d / -f 2- | sort) | tee "$scratch/missing"
    [[ ! -s $scratch/missing ]]
}

check "make distcheck" distcheck
check "the archive holds every tracked file" archive_holds_every_tracked_file
