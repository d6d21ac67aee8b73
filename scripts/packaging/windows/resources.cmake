# Gives each program its icon, version and manifest.

enable_language(RC)
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(drawing "${here}/../rubik.svg")
set(folder "${PROJECT_BINARY_DIR}/resources")

find_program(RUBIK_RSVG_CONVERT rsvg-convert REQUIRED)
find_program(RUBIK_ICOTOOL icotool REQUIRED)
foreach(size 16 20 24 32 48 64 256)
  list(APPEND drawings COMMAND "${RUBIK_RSVG_CONVERT}" -w ${size} -h ${size} -o ${size}.png "${drawing}")
  # The largest stays a PNG inside the icon.
  list(APPEND pictures "$<$<EQUAL:${size},256>:--raw=>${size}.png")
endforeach()
add_custom_command(OUTPUT "${folder}/rubik.ico"
  ${drawings}
  COMMAND "${RUBIK_ICOTOOL}" --create -o rubik.ico ${pictures}
  DEPENDS "${drawing}" WORKING_DIRECTORY "${folder}" VERBATIM)
add_custom_target(rubik_icon DEPENDS "${folder}/rubik.ico")

function(rubik_add_resources program description)
  if(TARGET ${program})
    configure_file("${here}/program.rc.in" "${folder}/${program}.rc" @ONLY)
    target_sources(${program} PRIVATE "${folder}/${program}.rc")
    add_dependencies(${program} rubik_icon)
    set_property(SOURCE "${folder}/${program}.rc" TARGET_DIRECTORY ${program}
      PROPERTY OBJECT_DEPENDS "${folder}/rubik.ico" "${here}/program.manifest")
  endif()
endfunction()

rubik_add_resources(rubik "Rubik")
rubik_add_resources(rubik-cli "Rubik on the command line")

if(TARGET rubik)
  set_target_properties(rubik PROPERTIES WIN32_EXECUTABLE ON) # so no console opens with it
endif()
