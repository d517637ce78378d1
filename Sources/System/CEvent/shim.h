#if !__has_include(<event2/http.h>)
#error "libevent is missing. Install libevent-dev (Debian, Ubuntu) or libevent (Homebrew)."
#endif
// First, or debug builds see two definitions of fd_set.
#include <sys/select.h>

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/dns.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/keyvalq_struct.h>
#include <event2/listener.h>
