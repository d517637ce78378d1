#if !__has_include(<ncurses.h>)
#error "ncurses is missing. Install libncurses-dev (Debian, Ubuntu)."
#endif
#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS 1
#include <langinfo.h>
#include <locale.h>
#include <ncurses.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

// Swift imports neither these macros nor, under strict concurrency, the mutable globals.
static const attr_t shim_bold = A_BOLD, shim_dim = A_DIM, shim_reverse = A_REVERSE;
static inline int shim_colors(void) { return COLORS; }
static inline int shim_lines(void) { return LINES; }
static inline int shim_columns(void) { return COLS; }
static inline SCREEN *shim_open(void) { return newterm(NULL, stdout, stdin); }
static inline void shim_repaint_all(void) { clearok(curscr, TRUE); }
static inline bool shim_locale_is_utf8(void) { return strcmp(nl_langinfo(CODESET), "UTF-8") == 0; }

static inline bool shim_can_move_cursor(void) {
    const char *capability = tigetstr("cup");
    return capability != NULL && capability != (char *)-1;
}

static inline void shim_follow_window_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0) resize_term(size.ws_row, size.ws_col);
}
