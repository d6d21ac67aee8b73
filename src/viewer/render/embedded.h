/* Files that the build compiles into the program. Each has a NUL after its last byte. */
#ifndef VIEWER_RENDER_EMBEDDED_H
#define VIEWER_RENDER_EMBEDDED_H

extern const unsigned char embedded_font_regular[];
extern const unsigned char embedded_font_bold[];

extern const unsigned char embedded_common_glsl[];
extern const unsigned char embedded_cube_vert[];
extern const unsigned char embedded_cube_frag[];
extern const unsigned char embedded_shape_vert[];
extern const unsigned char embedded_shape_frag[];
extern const unsigned char embedded_picture_frag[];
extern const unsigned char embedded_gradient_vert[];
extern const unsigned char embedded_gradient_frag[];

#endif
