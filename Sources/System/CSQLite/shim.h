#if !__has_include(<sqlite3.h>)
#error "SQLite is missing. Install libsqlite3-dev (Debian, Ubuntu) or sqlite (Homebrew)."
#endif
#include <sqlite3.h>

// SQLITE_TRANSIENT is a cast, which Swift does not import.
static inline sqlite3_destructor_type shim_transient(void) { return SQLITE_TRANSIENT; }

// Swift cannot call a variadic function.
static inline void shim_run_no_stored_code(sqlite3 *connection) {
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, (int *)0);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, (int *)0);
}
