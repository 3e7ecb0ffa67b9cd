# Programs for making and measuring the engine. None is installed or linked into the library.
add_library(damier_tools STATIC options.c files.c)
target_link_libraries(damier_tools PUBLIC damier_core m)

function(add_tool name)
  add_executable(damier-${name} ${ARGN})
  target_link_libraries(damier-${name} PRIVATE damier_tools)
endfunction()

add_tool(match match.c opponent.c)
add_tool(mine mine.c combination.c)
add_tool(selfplay selfplay.c game_log.c)
add_tool(train train.c game_log.c samples.c model.c optimiser.c)

include(CheckCCompilerFlag)
check_c_compiler_flag(-march=native HAS_MARCH_NATIVE)
target_compile_options(damier-train PRIVATE -ffast-math $<$<BOOL:${HAS_MARCH_NATIVE}>:-march=native>)
target_link_options(damier-train PRIVATE -ffast-math)
