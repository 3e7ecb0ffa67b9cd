find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
if(NOT CMOCKA_INCLUDE_DIR OR NOT CMOCKA_LIBRARY)
  message(FATAL_ERROR "cmocka is missing: install it (Debian: libcmocka-dev), or pass -DDAMIER_TESTS=OFF")
endif()

# Each NAME_test.c is a test program; the other files serve them all.
file(GLOB tests CONFIGURE_DEPENDS *_test.c)
file(GLOB support CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM support ${tests})
add_library(test_support STATIC ${support} ../../core/api/damier.c ../../core/cli/hub_session.c)
target_include_directories(test_support SYSTEM PUBLIC ${CMOCKA_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC damier_asserting_core ${CMOCKA_LIBRARY} m)
if(DAMIER_SANITIZE)
  # The long tests take a smaller sample: the sanitizers make them several times slower.
  target_compile_definitions(test_support PUBLIC SANITIZED)
endif()

foreach(source ${tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

add_test(NAME command_line COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh $<TARGET_FILE:damier_cli>)
if(DAMIER_TOOLS)
  add_test(NAME tools COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/tools.sh ${PROJECT_BINARY_DIR})
  add_test(NAME mine COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/mine.sh ${PROJECT_BINARY_DIR})
endif()

add_executable(write-variants ../../wasm/write_variants.c)
target_link_libraries(write-variants PRIVATE damier_asserting_core)
add_test(NAME variants_js_is_up_to_date
  COMMAND sh -c "\"$0\" | diff - \"$1\"" $<TARGET_FILE:write-variants> ${PROJECT_SOURCE_DIR}/wasm/variants.js)
