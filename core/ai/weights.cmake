# Makes the library damier_weights, of the files of weights/ whose names match the pattern. C11 has
# no way to include a binary file, so each is written out as a string.
function(add_built_in_weights pattern)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
  file(GLOB files CONFIGURE_DEPENDS ai/weights/${pattern}.bin)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file ${files})
    get_filename_component(variant ${file} NAME_WE)
    set(source ${folder}/${variant}_weights.c)
    if(${file} IS_NEWER_THAN ${source})
      file(SIZE ${file} size)
      file(READ ${file} hex HEX)
      string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
      file(WRITE ${source} "#include \"ai/weights.h\"
_Static_assert(sizeof(Weights) == ${size}, \"${variant}.bin has another layout\");
static const union { char bytes[sizeof(Weights)]; Weights weights; } WHOLE = {\"${bytes}\"};
const Weights *const ${variant}_weights = &WHOLE.weights;\n")
    endif()
    list(APPEND generated ${source})
    string(APPEND each " DO(${variant})")
  endforeach()
  file(GENERATE OUTPUT ${folder}/built_in_weights.h CONTENT "#define EACH_BUILT_IN(DO)${each}\n")
  add_library(damier_weights STATIC ai/weights.c ${generated})
  target_include_directories(damier_weights PRIVATE . ${folder})
endfunction()
