include(cjson.cmake)

# C11 has no way to include a binary file, so its bytes are written out as a list.
set(weights ${CMAKE_CURRENT_SOURCE_DIR}/ai/weights.bin)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
file(READ ${weights} weights_hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," weights_bytes "${weights_hex}")
file(GENERATE OUTPUT generated/weights_bytes.h CONTENT "${weights_bytes}\n")

# Everything but the public entry, with its inner headers open to the programs and the tests.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS rules/*.c notation/*.c archive/*.c ai/*.c endgame/*.c tactics/*.c api/*.c)
list(FILTER sources EXCLUDE REGEX "/api/damier\\.c$")
function(add_core name)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC . include)
  target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
  target_compile_definitions(${name} PUBLIC DAMIER_VERSION="${PROJECT_VERSION}" _POSIX_C_SOURCE=200809L)
  target_compile_options(${name} PUBLIC -Wall -Wextra -Wshadow -Wstrict-prototypes)
  target_link_libraries(${name} PUBLIC damier_cjson)
endfunction()
add_core(damier_core)
file(GLOB endgame_sources endgame/*.c)
if(DAMIER_VARIANT)
  target_compile_definitions(damier_core PUBLIC DAMIER_VARIANT=${DAMIER_VARIANT})
else()
  set_source_files_properties(${endgame_sources} PROPERTIES COMPILE_DEFINITIONS DAMIER_VARIANT=INTERNATIONAL)
endif()

if(EMSCRIPTEN)
  add_core(damier_international_core)
  target_compile_definitions(damier_international_core PUBLIC DAMIER_VARIANT=INTERNATIONAL)
  # Only the searches, the solver and the generator are worth their size at -O3.
  list(FILTER sources EXCLUDE REGEX "/core/(ai/[^/]*|archive/find\\.c|rules/(international|movegen|perft)\\.c)$")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Os)
  file(GLOB ai_sources ai/*.c)
  set_source_files_properties(${ai_sources} PROPERTIES COMPILE_OPTIONS -msimd128)
  set_source_files_properties(${endgame_sources} PROPERTIES COMPILE_OPTIONS -msimd128)
  return()
endif()

# The C tests get a core with its assertions on, which a Release build's NDEBUG turns off.
if(DAMIER_SANITIZE)
  add_library(damier_asserting_core ALIAS damier_core)
elseif(DAMIER_TESTS)
  add_core(damier_asserting_core)
  target_compile_options(damier_asserting_core PUBLIC -UNDEBUG)
  # Or clang-tidy would read each file twice, and misjudge the second reading.
  set_target_properties(damier_core PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()

# Shared, so that the core's inner names cannot clash with those of a program.
add_library(damier SHARED api/damier.c)
add_library(Damier::damier ALIAS damier)
target_link_libraries(damier PRIVATE damier_core)
target_include_directories(damier PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
set_target_properties(damier PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.c)
add_executable(damier_cli ${cli_sources} api/damier.c)
target_link_libraries(damier_cli PRIVATE damier_core)
set_target_properties(damier_cli PROPERTIES OUTPUT_NAME damier)

if(DAMIER_TOOLS)
  add_subdirectory(tools)
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Damier)
write_basic_package_version_file(DamierConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS damier EXPORT Damier)
install(TARGETS damier_cli)
install(DIRECTORY include/ DESTINATION include)
install(EXPORT Damier NAMESPACE Damier:: FILE DamierConfig.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/DamierConfigVersion.cmake DESTINATION ${package_folder})
