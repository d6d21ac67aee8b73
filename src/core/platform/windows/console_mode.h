/* The console's code page and modes, which outlast the program and so must be put back. */
#ifndef CORE_PLATFORM_WINDOWS_CONSOLE_MODE_H
#define CORE_PLATFORM_WINDOWS_CONSOLE_MODE_H

/* Makes the console, if there is one, take UTF-8 and the codes for colour, until the exit. */
void console_mode_set(void);

/* For an end that does not go through exit. */
void console_mode_restore(void);

#endif
