add_library(rubik_embedded STATIC)

# Compiles a file into the program, as the array that embedded.h declares.
function(rubik_embed name input)
  set(script "${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake")
  set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.c")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -DNAME=embedded_${name} "-DINPUT=${input}" "-DOUTPUT=${output}"
            -P "${script}"
    DEPENDS "${input}" "${script}"
    VERBATIM)
  target_sources(rubik_embedded PRIVATE "${output}")
endfunction()

rubik_embed(font_regular "${RUBIK_FONT_REGULAR}")
rubik_embed(font_bold "${RUBIK_FONT_BOLD}")
foreach(shader common.glsl cube.vert cube.frag shape.vert shape.frag picture.frag
               gradient.vert gradient.frag)
  string(REPLACE "." "_" name "${shader}")
  rubik_embed(${name} "${PROJECT_SOURCE_DIR}/shaders/${shader}")
endforeach()

rubik_add_layer(viewer/render rubik_scene rubik_opengl rubik_stb rubik_embedded)
