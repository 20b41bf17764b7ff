## One non-recursive makefile. Each part of the tree has a fragment, included at the end, which
## adds to these lists with +=. Paths are from the top of the tree.
##
##   library_sources += lib/board/board.c lib/board/board.h
##   unit_tests += tests/game_test     A Check program. Its source is tests/game_test.c unless you
##                                     set tests_game_test_SOURCES. It gets tests/support/support.h
##                                     and can call the library's inner functions.
##   script_tests += tests/x_test.sh   Exits 0, 77 to skip, or else fails; see AM_TESTS_ENVIRONMENT.
##                                     If it holds many cases, its last line counts them:
##                                     "N passed, N failed, N skipped", as tests/support/support.sh does.
##   benchmarks += tests/bench/x       Built and run by `make bench`.
##   tools += lib/tools/x              Built on request, or by `make tools`. One that a test runs
##                                     goes in check_PROGRAMS instead.
##   dist_doc_DATA += docs/x.md        Its pictures go in dist_docimages_DATA.
##
## Automake's own lists below are open too. Every program but a unit test names its libraries:
## x_LDADD = libttt.la for the public interface, libinner.la for the inner functions, or nothing.
## A program that sets x_CFLAGS or x_CPPFLAGS repeats $(AM_CFLAGS) or $(AM_CPPFLAGS) there.
##
## Conditionals: POSIX, WINDOWS or WASM (the host); NATIVE (not a cross build); SHARED; THREADS;
## HAVE_CHECK, HAVE_LIBEDIT, HAVE_EXPAT, HAVE_GTK, HAVE_FLUIDSYNTH (also in config.h, with _CFLAGS
## and _LIBS).

ACLOCAL_AMFLAGS = -I build-aux/m4
AM_CPPFLAGS = -I$(srcdir)/include -DTTT_SOURCE_DIR='"$(abs_srcdir)"' $(FEATURE_CPPFLAGS)
AM_CFLAGS = $(WARNING_CFLAGS) $(THREAD_FLAGS) $(CHECK_CFLAGS)
ARFLAGS = cr

library_sources = lib/base/clock.c lib/base/entropy.c lib/base/platform.h lib/base/random.h \
	lib/base/shared.h lib/base/system.h lib/base/thread.c lib/base/thread.h
unit_tests = tests/base/system_test tests/base/replacements_test
script_tests =
benchmarks =
tools =
networks =

bin_PROGRAMS =
noinst_PROGRAMS =
check_PROGRAMS =
noinst_LTLIBRARIES = libinner.la
check_LTLIBRARIES =
dist_man_MANS =
dist_doc_DATA = LICENSE
docimagesdir = $(docdir)/images
dist_docimages_DATA =
TESTS = $(script_tests)
BUILT_SOURCES =
CLEANFILES = $(EXTRA_PROGRAMS) lib/ttt.sym amalgamation/ttt.c amalgamation/ttt.h
EXTRA_DIST = $(script_tests) run lib/ttt.map lib/tools/amalgamate.awk tests/support/support.sh
EXTRA_PROGRAMS = $(benchmarks) $(tools)
.PHONY: amalgamation bench tools

## ---- The library --------------------------------------------------------------------------------

include_HEADERS = include/ttt.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = ttt.pc

all_sources = $(library_sources) $(mnk_sources) $(gomoku_sources) $(connect4_sources) \
	$(ultimate_sources) $(variants_sources)

if AMALGAMATION
nodist_libinner_la_SOURCES = amalgamation/ttt.c
else
libinner_la_SOURCES = $(library_sources)
if SEARCH
libinner_la_SOURCES += $(mnk_sources)
if VARIANTS
libinner_la_SOURCES += $(variants_sources)
endif
endif
if GOMOKU
libinner_la_SOURCES += $(gomoku_sources)
endif
if CONNECT4
libinner_la_SOURCES += $(connect4_sources)
endif
if ULTIMATE
libinner_la_SOURCES += $(ultimate_sources)
endif
endif
libinner_la_CPPFLAGS = -I$(srcdir)/include -DTTT_CONFIGURED $(FEATURE_CPPFLAGS)
libinner_la_CFLAGS = $(WARNING_CFLAGS) $(THREAD_FLAGS)
if HAVE_VISIBILITY
libinner_la_CPPFLAGS += -DTTT_API='__attribute__((visibility("default")))'
libinner_la_CFLAGS += -fvisibility=hidden
endif

lib_LTLIBRARIES = libttt.la
libttt_la_SOURCES =
libttt_la_LIBADD = libinner.la
libttt_la_LDFLAGS = -no-undefined -version-info $(TTT_VERSION_INFO)
if HAVE_VERSION_SCRIPT
libttt_la_LDFLAGS += -Wl,--version-script=$(srcdir)/lib/ttt.map
EXTRA_libttt_la_DEPENDENCIES = lib/ttt.map
else
libttt_la_LDFLAGS += -export-symbols lib/ttt.sym
EXTRA_libttt_la_DEPENDENCIES = lib/ttt.sym
endif

lib/ttt.sym: lib/ttt.map
	$(AM_V_GEN)$(MKDIR_P) lib && $(SED) -n 's/^ *\(ttt_.*\);$$/\1/p' $(srcdir)/lib/ttt.map >$@

## These go into the source tree, so that a tarball's C files compile as they stand.
network_lists = $(networks:.bin=.inc)
BUILT_SOURCES += $(network_lists)
MAINTAINERCLEANFILES = $(network_lists)
$(libinner_la_OBJECTS): $(network_lists)
EXTRA_DIST += $(networks) $(network_lists) lib/tools/embed.sh
SUFFIXES = .bin .inc
.bin.inc:
	$(AM_V_GEN)$(SHELL) $(srcdir)/lib/tools/embed.sh $<

amalgamation: amalgamation/ttt.c

amalgamation/ttt.h: include/ttt.h
	$(AM_V_GEN)$(MKDIR_P) amalgamation && cat $(srcdir)/include/ttt.h >$@

amalgamation/ttt.c: lib/tools/amalgamate.awk amalgamation/ttt.h $(all_sources) $(network_lists) \
		Makefile
	$(AM_V_GEN)$(AWK) -v top='$(srcdir)' -v version=$(VERSION) \
		-f $(srcdir)/lib/tools/amalgamate.awk $(all_sources) >$@.new && mv $@.new $@

## ---- Uninstalling -------------------------------------------------------------------------------

## Automake removes no folder, and these are ours alone. `make distcheck` looks for them too.
uninstall-hook:
	rmdir '$(DESTDIR)$(docimagesdir)' '$(DESTDIR)$(docdir)' '$(DESTDIR)$(cmakedir)' \
		2>/dev/null || :

distuninstallcheck_listfiles = find . -type f -print -o -name $(PACKAGE) -print -o -name ttt -print

## ---- Tests, benchmarks and tools ----------------------------------------------------------------

TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = bash
AM_TESTS_ENVIRONMENT = export TTT_SOURCE_DIR='$(abs_srcdir)' TTT_BUILD_DIR='$(abs_builddir)' \
	TTT_LIBRARY_DIR='$(abs_builddir)/.libs' TTT_VERSION='$(VERSION)' \
	CC='$(CC)' CXX='$(CXX)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)';

LDADD = tests/support/libsupport.la libinner.la $(CHECK_LIBS)
tests_support_libsupport_la_SOURCES = \
	tests/support/main.c tests/support/support.c tests/support/support.h
if HAVE_CHECK
check_LTLIBRARIES += tests/support/libsupport.la
check_PROGRAMS += $(unit_tests)
TESTS += $(unit_tests)
endif

tests_base_replacements_test_SOURCES = tests/base/system_test.c lib/base/clock.c lib/base/entropy.c
tests_base_replacements_test_CPPFLAGS = $(AM_CPPFLAGS) -DTTT_REPLACEMENTS
tests_base_replacements_test_LDADD = tests/support/libsupport.la $(CHECK_LIBS)

bench: $(benchmarks)
	@for program in $(benchmarks); do echo "== $$program"; ./$$program || exit; done

tools: $(tools)

## ---- The parts ----------------------------------------------------------------------------------

include lib/core.am
include lib/engine/engine.am
include lib/engine/backends/gomoku/gomoku.am
include lib/engine/backends/connect4/connect4.am
include lib/engine/backends/ultimate/ultimate.am
include lib/engine/backends/variants/variants.am
include lib/coach/coach.am
include lib/coach/puzzles.am
include lib/diagram.am
include lib/tools/tools.am
include lib/record/record.am
include lib/book/book.am
include lib/peer/peer.am
include lib/ink.am
include lib/cmake/cmake.am
include examples/hello/hello.am
include examples/cli/cli.am
include examples/cli/network/network.am
include examples/gomocup/gomocup.am
include examples/desktop/desktop.am
include examples/win32/win32.am
include examples/ffi/ffi.am
include examples/ffi/javascript/javascript.am
include examples/web/web.am
include tests/abi/abi.am
include tests/faults/faults.am
