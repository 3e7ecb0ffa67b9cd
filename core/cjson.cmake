# Defines damier_cjson, from CJSON_SOURCE_DIR, or else the system's library, or else a pinned release.
set(CJSON_REPOSITORY https://github.com/DaveGamble/cJSON.git CACHE STRING "Where cJSON is fetched from")
set(CJSON_COMMIT "" CACHE STRING "A commit of cJSON to fetch instead of the pinned one")
set(pinned_cjson c859b25da02955fef659d658b8f324b5cde87be3) # 1.7.19

if(NOT CJSON_SOURCE_DIR AND NOT EMSCRIPTEN)
  find_path(CJSON_INCLUDE_DIR cJSON.h PATH_SUFFIXES cjson)
  find_library(CJSON_LIBRARY cjson)
  if(CJSON_INCLUDE_DIR AND CJSON_LIBRARY)
    add_library(damier_cjson INTERFACE)
    target_include_directories(damier_cjson SYSTEM INTERFACE ${CJSON_INCLUDE_DIR})
    target_link_libraries(damier_cjson INTERFACE ${CJSON_LIBRARY})
    return()
  endif()
endif()

if(CJSON_SOURCE_DIR)
  set(cjson_folder ${CJSON_SOURCE_DIR})
else()
  if(CJSON_COMMIT)
    set(pinned_cjson ${CJSON_COMMIT})
  endif()
  include(FetchContent)
  # SOURCE_SUBDIR names no folder, so that cJSON's own project, with its tests and install rules, is left out.
  FetchContent_Declare(cjson GIT_REPOSITORY ${CJSON_REPOSITORY} GIT_TAG ${pinned_cjson} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(cjson)
  set(cjson_folder ${cjson_SOURCE_DIR})
  set(CJSON_FETCHED_DIR ${cjson_folder} CACHE INTERNAL "Where ci/web/licences.js finds cJSON's licence")
endif()

add_library(damier_cjson STATIC ${cjson_folder}/cJSON.c)
target_include_directories(damier_cjson SYSTEM PUBLIC ${cjson_folder})
if(EMSCRIPTEN)
  target_compile_options(damier_cjson PRIVATE -Os)
else()
  target_link_libraries(damier_cjson PUBLIC m)
  # Or it would misread 2.0 in a program whose locale writes 2,0.
  target_compile_definitions(damier_cjson PRIVATE ENABLE_LOCALES)
endif()
