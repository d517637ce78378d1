#if !__has_include(<sqlite3.h>)
#error "SQLite is missing. Install libsqlite3-dev (Debian, Ubuntu) or sqlite (Homebrew)."
#endif
#include <sqlite3.h>

// SQLITE_TRANSIENT is a cast, which Swift does not import.
static inline sqlite3_destructor_type shim_transient(void) { return SQLITE_TRANSIENT; }
