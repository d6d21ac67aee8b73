rubik_add_layer(files)

# Only this layer may reach past POSIX.
target_compile_definitions(rubik_files PRIVATE _GNU_SOURCE _FILE_OFFSET_BITS=64)
