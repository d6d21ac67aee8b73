# cmake -DNAME=symbol -DINPUT=file -DOUTPUT=source.c -P embed.cmake
# Writes a C source that holds a file's bytes and a NUL after them.

file(READ "${INPUT}" digits HEX)
string(REGEX REPLACE "(................................)" "\\1\n" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
file(WRITE "${OUTPUT}" "const unsigned char ${NAME}[] = {\n${bytes}0};\n")
