# The library alone, as the target ttt::ttt, for projects that build with CMake. Autotools builds
# the programs and the tests. docs/building.md shows how to use this.
cmake_minimum_required(VERSION 3.16...3.31)

get_filename_component(top "${CMAKE_CURRENT_SOURCE_DIR}" DIRECTORY)

# The release and libtool's current:revision:age are configure.ac's.
file(READ "${top}/configure.ac" configure_ac)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${top}/configure.ac")
string(REGEX MATCH "AC_INIT\\(.libttt., .([0-9.]+)" _ "${configure_ac}")
set(PACKAGE_VERSION ${CMAKE_MATCH_1})
string(REGEX MATCH "TTT_VERSION_INFO., .([0-9]+):([0-9]+):([0-9]+)" _ "${configure_ac}")
math(EXPR soversion "${CMAKE_MATCH_1} - ${CMAKE_MATCH_3}")
set(file_version ${soversion}.${CMAKE_MATCH_3}.${CMAKE_MATCH_2})

project(ttt VERSION ${PACKAGE_VERSION} LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" standalone)
option(TTT_THREADS "Let libttt's engine use threads, where the system has them" ON)
option(TTT_COMPACT_TABLE "Use libttt's smaller, slower 3x3 strategy table" OFF)
option(TTT_NO_GOMOKU "Leave out libttt's five-in-a-row player and its networks" OFF)
option(TTT_NO_CONNECT4 "Leave out libttt's solver for four in a row and its book" OFF)
option(TTT_NO_BOOK "Leave out libttt's opening book for four in a row" OFF)
option(TTT_NO_VARIANTS "Leave out libttt's players of misere and vanishing" OFF)
option(TTT_NO_ULTIMATE "Leave out libttt's player of Ultimate and its network" OFF)
option(TTT_NO_SEARCH "Leave out all of libttt's engine but 3x3 and levels 0 to 10" OFF)
option(TTT_INSTALL "Install libttt along with the project" ${standalone})
# Not an option(), which would keep its first value when BUILD_SHARED_LIBS changes.
if(NOT DEFINED TTT_SHARED)
  set(TTT_SHARED ${BUILD_SHARED_LIBS})
endif()
if(standalone AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# ---- The library ---------------------------------------------------------------------------------

# The rule for every build without Automake: each C file here outside a tools folder. CMake's own
# probes are here too if the build folder is.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" *.c)
list(FILTER sources EXCLUDE REGEX "(^|/)(tools|CMakeFiles)/")
if(TTT_NO_SEARCH)
  list(FILTER sources EXCLUDE REGEX "backends/(mnk|gomoku|connect4|ultimate|variants)/")
endif()
if(TTT_NO_GOMOKU)
  list(FILTER sources EXCLUDE REGEX "backends/gomoku/")
endif()
if(TTT_NO_VARIANTS)
  list(FILTER sources EXCLUDE REGEX "backends/variants")
endif()
if(TTT_NO_ULTIMATE)
  list(FILTER sources EXCLUDE REGEX "backends/ultimate/")
endif()
if(TTT_NO_CONNECT4)
  list(FILTER sources EXCLUDE REGEX "backends/connect4/")
endif()

# It is not named ttt, which an application may well want for itself.
if(TTT_SHARED)
  add_library(libttt SHARED ${sources})
else()
  add_library(libttt STATIC ${sources})
endif()
add_library(ttt::ttt ALIAS libttt)

# As tools/embed.sh does, which needs a POSIX shell.
file(GLOB_RECURSE networks engine/*.bin)
foreach(network IN LISTS networks)
  get_filename_component(name "${network}" NAME_WE)
  set(list_file "${PROJECT_BINARY_DIR}/networks/${name}.inc")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${network}")
  if("${network}" IS_NEWER_THAN "${list_file}")
    file(READ "${network}" digits HEX)
    string(REGEX REPLACE "(..)(..)" "(int16_t)0x\\2\\1,\n" numbers "${digits}")
    file(WRITE "${list_file}" "${numbers}")
  endif()
endforeach()

target_include_directories(libttt PRIVATE "${PROJECT_BINARY_DIR}/networks")
target_include_directories(libttt PUBLIC "$<BUILD_INTERFACE:${top}/include>")
set_target_properties(libttt PROPERTIES
  OUTPUT_NAME ttt
  EXPORT_NAME ttt
  C_STANDARD 11
  C_STANDARD_REQUIRED ON
  C_VISIBILITY_PRESET hidden
  POSITION_INDEPENDENT_CODE ON)

foreach(switch TTT_COMPACT_TABLE TTT_NO_GOMOKU TTT_NO_CONNECT4 TTT_NO_BOOK
    TTT_NO_ULTIMATE TTT_NO_VARIANTS TTT_NO_SEARCH)
  if(${switch})
    target_compile_definitions(libttt PRIVATE ${switch})
  endif()
endforeach()

set(THREAD_FLAGS "")
if(TTT_THREADS AND WIN32)
  target_compile_definitions(libttt PRIVATE TTT_THREADS)
elseif(TTT_THREADS)
  set(THREADS_PREFER_PTHREAD_FLAG ON)
  find_package(Threads)
  if(CMAKE_USE_PTHREADS_INIT)
    # The flags in place of Threads::Threads, which the installed package would have to find again.
    set(THREAD_FLAGS "${CMAKE_THREAD_LIBS_INIT}")
    target_compile_definitions(libttt PRIVATE TTT_THREADS)
    target_link_libraries(libttt PRIVATE ${THREAD_FLAGS})
  endif()
endif()

# The name and the symbols are those of libtool's library, so either can stand in for the other.
if(TTT_SHARED AND WIN32)
  target_compile_definitions(libttt PRIVATE "TTT_API=__declspec(dllexport)")
  set_target_properties(libttt PROPERTIES PREFIX lib RUNTIME_OUTPUT_NAME ttt-${soversion})
elseif(TTT_SHARED)
  target_compile_definitions(libttt PRIVATE "TTT_API=__attribute__((visibility(\"default\")))")
  set_target_properties(libttt PROPERTIES VERSION ${file_version} SOVERSION ${soversion})
  if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_link_options(libttt PRIVATE "LINKER:--version-script=${PROJECT_SOURCE_DIR}/ttt.map")
    set_target_properties(libttt PROPERTIES LINK_DEPENDS "${PROJECT_SOURCE_DIR}/ttt.map")
  endif()
endif()

# ---- Installing ----------------------------------------------------------------------------------

if(TTT_INSTALL)
  include(GNUInstallDirs)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ttt)
  install(TARGETS libttt EXPORT ttt-config INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(FILES "${top}/include/ttt.h" TYPE INCLUDE)
  install(EXPORT ttt-config NAMESPACE ttt:: DESTINATION ${package_folder})
  configure_file(cmake/ttt-config-version.cmake.in ttt-config-version.cmake @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/ttt-config-version.cmake" DESTINATION ${package_folder})

  set(prefix "${CMAKE_INSTALL_PREFIX}")
  set(exec_prefix "${CMAKE_INSTALL_PREFIX}")
  set(libdir "${CMAKE_INSTALL_FULL_LIBDIR}")
  set(includedir "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  configure_file("${top}/ttt.pc.in" ttt.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/ttt.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
