AC_PREREQ([2.69])
AC_INIT([libttt], [1.2.0])

# The libtool version, current:revision:age, is apart from the release number. The interface only
# grows: a release that adds functions raises current and age and zeroes revision; any other
# release raises revision.
AC_SUBST([TTT_VERSION_INFO], [2:0:2])

AC_CONFIG_SRCDIR([include/ttt.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])
m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([pkg-config is needed to generate configure])])

# ---- Tools ---------------------------------------------------------------------------------------

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
LT_INIT([win32-dll])
PKG_PROG_PKG_CONFIG
AC_CHECK_TOOLS([CXX], [c++ g++ clang++], [false])

windows=no
wasm=no
AS_CASE([$host_os], [mingw*], [windows=yes], [wasi*], [wasm=yes])
AS_IF([test $windows = yes], [AC_CHECK_TOOL([WINDRES], [windres], [false])])
AM_CONDITIONAL([WINDOWS], [test $windows = yes])
AM_CONDITIONAL([WASM], [test $wasm = yes])
AM_CONDITIONAL([POSIX], [test $windows = no && test $wasm = no])
AM_CONDITIONAL([NATIVE], [test "$cross_compiling" != yes])
AM_CONDITIONAL([SHARED], [test "$enable_shared" = yes])

# TTT_TRY_FLAGS(what, variable, flags, [if-accepted], [if-not])
AC_DEFUN([TTT_TRY_FLAGS], [
    AC_MSG_CHECKING([whether $CC $1])
    ttt_saved=$$2
    $2="$$2 $3"
    AC_LINK_IFELSE([AC_LANG_SOURCE([[int main(void) { return 0; }]])], [ttt_ok=yes], [ttt_ok=no])
    $2=$ttt_saved
    AC_MSG_RESULT([$ttt_ok])
    AS_IF([test $ttt_ok = yes], [$4], [$5])])

TTT_TRY_FLAGS([has the usual warnings], [CFLAGS], [-Wall -Wextra -Wpedantic -Wshadow],
    [WARNING_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow"])
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

visibility=no
version_script=no
AS_IF([test $windows = no],
    [TTT_TRY_FLAGS([can hide symbols], [CFLAGS], [-fvisibility=hidden], [visibility=yes])
     echo 'TTT_0 { global: *; };' >conftest.map
     TTT_TRY_FLAGS([takes a version script], [LDFLAGS], [-Wl,--version-script=conftest.map],
         [version_script=yes])])
AM_CONDITIONAL([HAVE_VISIBILITY], [test $visibility = yes])
AM_CONDITIONAL([HAVE_VERSION_SCRIPT], [test $version_script = yes])

# ---- The library ---------------------------------------------------------------------------------

AC_MSG_CHECKING([whether $CC compiles C11])
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[_Static_assert(__STDC_VERSION__ >= 201112L, "C11");]])],
    [AC_MSG_RESULT([yes])],
    [AC_MSG_RESULT([no])
     AC_MSG_ERROR([libttt needs a C11 compiler; name one with CC=])])
AC_CHECK_HEADERS([limits.h stdbool.h stddef.h stdint.h stdlib.h string.h time.h], [],
    [AC_MSG_ERROR([libttt needs the standard C headers, and the one above is missing])])
# The compiler's built-in prototypes would clash with the probe's in WebAssembly's typed linker.
AS_IF([test $wasm = no],
    [AC_CHECK_FUNCS([calloc free malloc memcmp memcpy memmove memset realloc strlen], [],
        [AC_MSG_ERROR([libttt needs the standard C library, and the function above is missing])])])

# TTT_OPTIONAL_CALL(name, includes, call): defines HAVE_NAME if the call compiles and links.
AC_DEFUN([TTT_OPTIONAL_CALL], [
    AC_CACHE_CHECK([for $1], [ac_cv_func_$1],
        [AC_LINK_IFELSE([AC_LANG_PROGRAM([$2], [(void)&$1; $3])],
            [ac_cv_func_$1=yes], [ac_cv_func_$1=no])])
    AS_IF([test $ac_cv_func_$1 = yes],
        [AC_DEFINE(AS_TR_CPP([HAVE_$1]), [1], [Define to 1 if you have the $1 function.])])])

AS_IF([test $windows = yes], [clock=QueryPerformanceCounter entropy=rand_s], [
    AC_CHECK_HEADERS([sys/random.h])
    TTT_OPTIONAL_CALL([clock_gettime], [[#include <time.h>]],
        [[struct timespec now; return clock_gettime(CLOCK_MONOTONIC, &now);]])
    TTT_OPTIONAL_CALL([getentropy], [[#include <unistd.h>
                                      #ifdef HAVE_SYS_RANDOM_H
                                      #include <sys/random.h>
                                      #endif]],
        [[char byte; return getentropy(&byte, 1);]])
    AS_IF([test $ac_cv_func_clock_gettime = yes], [clock=clock_gettime], [clock=replacement])
    AS_IF([test $ac_cv_func_getentropy = yes], [entropy=getentropy], [entropy=replacement])])

AC_ARG_ENABLE([threads], [AS_HELP_STRING([--disable-threads], [search on one thread only])])
threads=no
AS_IF([test "$enable_threads" = no || test $wasm = yes], [],
    [test $windows = yes], [threads=Win32],
    [AC_CHECK_HEADER([pthread.h],
        [TTT_TRY_FLAGS([takes -pthread], [CFLAGS], [-pthread],
            [threads=POSIX THREAD_FLAGS=-pthread])])])
AS_IF([test $threads != no], [FEATURE_CPPFLAGS=-DTTT_THREADS],
    [test "$enable_threads" = yes], [AC_MSG_ERROR([threads were asked for, but none were found])])
AM_CONDITIONAL([THREADS], [test $threads != no])
AC_SUBST([THREAD_FLAGS])

AC_ARG_ENABLE([compact-table],
    [AS_HELP_STRING([--enable-compact-table], [use the smaller, slower 3x3 strategy table])])
table=full
AS_IF([test "$enable_compact_table" = yes],
    [table=compact FEATURE_CPPFLAGS="$FEATURE_CPPFLAGS -DTTT_COMPACT_TABLE"])

# TTT_OPTIONAL_PART(option, NAME, what, [alone]): --disable-option defines TTT_NO_NAME, and turns off
# the Automake conditional NAME. A part goes with the search, unless some of it can stand alone.
AC_DEFUN([TTT_OPTIONAL_PART], [
    AC_ARG_ENABLE([$1], [AS_HELP_STRING([--disable-$1], [leave out $3])])
    m4_ifblank([$4], [AS_IF([test "$enable_search" = no], [enable_$1=no])])
    AS_IF([test "$enable_$1" = no],
        [FEATURE_CPPFLAGS="$FEATURE_CPPFLAGS -DTTT_NO_$2" left_out="$left_out $1"])
    AM_CONDITIONAL([$2], [test "$enable_$1" != no])])

left_out=
TTT_OPTIONAL_PART([search], [SEARCH], [all of the engine but 3x3 and levels 0 to 10])
TTT_OPTIONAL_PART([gomoku], [GOMOKU], [the five-in-a-row player and its networks])
TTT_OPTIONAL_PART([connect4], [CONNECT4], [the solver for four in a row and its book])
TTT_OPTIONAL_PART([book], [BOOK], [the opening book for four in a row])
TTT_OPTIONAL_PART([ultimate], [ULTIMATE], [the player of Ultimate and its network])
TTT_OPTIONAL_PART([variants], [VARIANTS], [the players of misere and vanishing], [alone])
AC_SUBST([FEATURE_CPPFLAGS])

AC_ARG_ENABLE([amalgamation],
    [AS_HELP_STRING([--enable-amalgamation], [build the library from the single file ttt.c])])
AM_CONDITIONAL([AMALGAMATION], [test "$enable_amalgamation" = yes])

# ---- What the tests and the examples can use -----------------------------------------------------

# TTT_OPTIONAL_PACKAGE(option, PREFIX, modules, purpose): sets have_option, PREFIX_CFLAGS and
# PREFIX_LIBS, and HAVE_PREFIX for Automake and in config.h. A cross build looks only when asked,
# as pkg-config would answer with the build machine's packages.
AC_DEFUN([TTT_OPTIONAL_PACKAGE], [
    AC_ARG_WITH([$1], [AS_HELP_STRING([--without-$1], [do without $4])], [],
        [AS_IF([test "$cross_compiling" = yes], [with_$1=no], [with_$1=auto])])
    have_$1=no
    AS_IF([test "$with_$1" != no], [PKG_CHECK_MODULES([$2], [$3], [have_$1=yes], [:])])
    AS_IF([test $have_$1 = yes], [AC_DEFINE([HAVE_$2], [1], [Define to 1 if you have $1.])],
        [test "$with_$1" = yes], [AC_MSG_ERROR([--with-$1 needs $3, which pkg-config cannot find])])
    # Warnings in other people's headers are not ours to fix.
    $2_CFLAGS=`echo " $$2_CFLAGS" | sed 's/ -I/ -isystem /g'`
    AM_CONDITIONAL([HAVE_$2], [test $have_$1 = yes])])

TTT_OPTIONAL_PACKAGE([check], [CHECK], [check >= 0.12], [Check and the unit tests])
TTT_OPTIONAL_PACKAGE([libedit], [LIBEDIT], [libedit], [line editing in ttt])
TTT_OPTIONAL_PACKAGE([expat], [EXPAT], [expat >= 2.4], [RenjuNet databases in ttt and ttt-desktop])
TTT_OPTIONAL_PACKAGE([gtk], [GTK], [gtk4 >= 4.6 libadwaita-1 >= 1.2], [libadwaita and ttt-desktop])
TTT_OPTIONAL_PACKAGE([fluidsynth], [FLUIDSYNTH], [fluidsynth >= 2.0], [music in ttt-desktop])
AS_IF([test $have_gtk = yes],
    [PKG_CHECK_VAR([GLIB_COMPILE_RESOURCES], [gio-2.0], [glib_compile_resources])])

dnl The programs show old files' text through iconv, which some systems keep outside libc.
ttt_saved_libs=$LIBS
AC_SEARCH_LIBS([iconv_open], [iconv])
LIBS=$ttt_saved_libs
AS_CASE([$ac_cv_search_iconv_open], [-l*], [AC_SUBST([ICONV_LIBS], [$ac_cv_search_iconv_open])])

AS_IF([test $windows = no && test $wasm = no], [cli="yes (libedit: $have_libedit, expat: $have_expat)"], [cli=no])
AS_IF([test $wasm = no], [gomocup=yes], [gomocup=no])
AS_IF([test $have_gtk = yes], [desktop="yes (music: $have_fluidsynth)"], [desktop="no (needs libadwaita 1.2)"])
AS_IF([test $have_check = yes], [unit_tests=yes], [unit_tests="no (need Check)"])

AC_CONFIG_FILES([Makefile ttt.pc])
AC_OUTPUT

cat <<SUMMARY

$PACKAGE_STRING for $host, to be installed in $prefix

  library        shared: $enable_shared, static: $enable_static
  threads        $threads
  clock          $clock
  entropy        $entropy
  3x3 table      $table
  left out      ${left_out:- nothing}

  ttt            $cli
  pbrain-ttt     $gomocup
  ttt-desktop    $desktop
  ttt-win32      $windows
  unit tests     $unit_tests

SUMMARY
