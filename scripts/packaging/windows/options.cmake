# How everything is compiled and linked for Windows.

add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)

# GCC does not align the stack to 32 bytes here, and unless it is patched as Debian's is, it spills
# AVX registers with moves that need that. The assembler can turn them into moves that do not.
add_compile_options($<$<COMPILE_LANG_AND_ID:C,GNU>:-Wa,-muse-unaligned-vector-move>)

# No DLL but the system's own, and Linux's 8 MiB of stack for each thread.
set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
add_link_options(-static "LINKER:--stack,8388608" "LINKER:--gc-sections")
